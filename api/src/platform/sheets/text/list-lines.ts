import type { SheetRow } from '../sheet';
import { byFrequency, shareOf } from '../tally';
import { hasHangul, hasLatin, withoutBrackets } from '../writing-system';
import { listItems, withoutBullet } from './list-items';

// A single dash or slash needs its spaces, since -(으)ㄹ, e-mail and 은/는 hold one too.
const MARK =
  /[-=]+>|[→⇒➔]|(?<!\d)[:：]+(?!\/\/)|[:：](?!\d|\/\/)|[=＝]+|[，；]|[–—]+|[#@|^$%&;*]{2,}|(?<!:)\/{2,}|\t|\.{4,}|(?<=\s)[-/~|]+(?=\s|$)|(?<=\S)-(?=\s)|(?<=\S) {2,}(?=[^\s:=–—-])/g;

const HANGUL_THEN_LATIN =
  /^([^\p{Ll}]*\p{Script=Hangul}[.?!]*(?:\s*[([][^()[\]]*[)\]])?)(?:\s+|[-/~])([\p{Script=Latin}\d(]\P{Script=Hangul}*)$/u;
const LATIN_THEN_HANGUL =
  /^(\P{Script=Hangul}*[\p{Script=Latin}.?!)])(?:\s+|[-/])(\p{Script=Hangul}\P{Ll}*)$/u;

/** No word and meaning are nearly this long. */
const SEARCHED_LENGTH = 2000;

interface Mark {
  kind: string;
  start: number;
  end: number;
}

/** The separators in a line, outside brackets. */
function marksOf(line: string): Mark[] {
  const masked = line
    .slice(0, SEARCHED_LENGTH)
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, (inside) => 'x'.repeat(inside.length));
  return [...masked.matchAll(MARK)]
    .filter(({ index }) => index > 0)
    .map(({ 0: mark, index }) => ({
      kind: mark
        .replace(/[–—]/g, '-')
        .replace('：', ':')
        .replace(/^([ .])\1+$/, '$1'),
      start: index,
      end: index + mark.length,
    }));
}

function cutAt(line: string, marks: Mark[]): string[] {
  const starts = [0, ...marks.map(({ end }) => end)];
  return starts.map((start, index) => line.slice(start, marks[index]?.start).trim());
}

/** Of several marks, the one where Korean ends or begins; else the first. */
function likeliestMark(line: string, marks: Mark[]): Mark[] {
  const between = marks.find((mark) => {
    const [left = '', right = ''] = cutAt(line, [mark]).map(withoutBrackets);
    return hasHangul(left) !== hasHangul(right);
  });
  return between ? [between] : marks.slice(0, 1);
}

/** One line such as `1. 학교 - trường học`, as two cells if it has two parts. */
export function splitListLine(text: string): string[] {
  const line = withoutBullet(text);
  const marks = marksOf(line);
  if (marks.length > 0) return cutAt(line, likeliestMark(line, marks));
  const [word, meaning] = HANGUL_THEN_LATIN.exec(line)?.slice(1) ?? [];
  return word && meaning ? [word, meaning.replace(/^\(([^()]+)\)$/, '$1')] : [line];
}

/** Lines typed as a list, with or without numbers, cut at the mark that most of them use. */
export function listRows(lines: SheetRow[]): SheetRow[] {
  const items = listItems(lines).map((item) => ({ ...item, marks: marksOf(item.text) }));
  const [usual] = byFrequency(items.flatMap(({ marks }) => [...new Set(marks.map((m) => m.kind))]));
  const usualOf = (marks: Mark[]): Mark[] => marks.filter(({ kind }) => kind === usual);
  const counts = items.map(({ marks }) => usualOf(marks).length).filter(Boolean);
  const [commonest = 1] = byFrequency(counts);
  const cuts = shareOf(counts, (count) => count === commonest) > 0.6 ? commonest : 1;
  const latinFirst = shareOf(items, ({ text }) => LATIN_THEN_HANGUL.test(text)) > 0.5;

  return items.map(({ line, text, bulleted, leads, marks }) => {
    if (leads) return { line, cells: [text] };
    const own = usualOf(marks);
    if (own.length > 0) {
      return { line, cells: cutAt(text, cuts > 1 ? own.slice(0, cuts) : likeliestMark(text, own)) };
    }
    const cells = (latinFirst && LATIN_THEN_HANGUL.exec(text)?.slice(1)) || splitListLine(text);
    // A numbered line is an item even when its second half is missing; a title is not.
    return { line, cells: cells.length === 1 && bulleted ? [...cells, ''] : cells };
  });
}

/** Cards copied from a web page, where each side has a line of its own. */
export function pairedRows(lines: SheetRow[]): SheetRow[] | undefined {
  const texts = listItems(lines).map(({ text }) => text);
  const korean = texts.map((text) => hasHangul(withoutBrackets(text)));
  const alternation = shareOf(korean.slice(1), (isKorean, index) => isKorean !== korean[index]);
  if (lines.length < 4 || alternation < 0.75 || !texts.some(hasLatin)) return undefined;

  const rows: SheetRow[] = [];
  // The last line is a card's back, whereas the first may be a title.
  const koreanFirst = korean[0] === true || !korean.at(-1);
  for (let at = 0; at < lines.length; at += 1) {
    const [line, text = '', next] = [lines[at]?.line ?? 0, texts[at], texts[at + 1]];
    const isFront = korean[at] === koreanFirst;
    const hasBack = isFront && next !== undefined && korean[at + 1] !== koreanFirst;
    rows.push({ line, cells: hasBack ? [text, next] : isFront ? [text, ''] : [text] });
    if (hasBack) at += 1;
  }
  return rows;
}
