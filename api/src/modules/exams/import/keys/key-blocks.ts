import { excerpt, type Place } from '../../../../platform/sheets/remarks';
import { leadsToOptions } from '../paper/boundaries';
import { fieldOf } from '../paper/fields';
import { isHeading, isInstruction, numberOf, rangeOf } from '../paper/headings';
import { holdsOptions } from '../paper/labels';
import type { Notice } from '../remarks';
import { type Line, probe, tidy } from '../styled';
import { gridAt, type KeyColumn, keyColumns, type Pair, pairsIn, pairsUnder } from './key-lines';

export interface Key extends Pair, Place {
  explanation?: string;
  /** The section's heading, where the table repeats it. */
  heading?: string;
  /** The lines between the previous table and this one, whose questions it is likely for. */
  follows: Line[];
}

const TITLE =
  /^[\s#※*[<【(=-]*(?:(?:phần|bảng|bang) )?(?:đáp án|dap an|hướng dẫn (?:chấm|giải)|lời giải(?= chi tiết$)|정답(?:표|지)?|답안지?|해답|answer keys?|answers?|keys?)(?![\p{L}])[\s\]>】):=-]*/iu;
const TITLE_TAIL = /^(và|va|&|đề|chi tiết|tham khảo|phần|môn|bài|trắc nghiệm|및|and|to|sheet|\()/i;

const filled = (lines: Line[]): Line[] => lines.filter(({ text }) => text.trim());

function opensTable(line: Line, ahead: Line[], seen: Set<number>): boolean {
  const title = TITLE.exec(probe(line.text));
  const rest = line.text.slice(title?.[0].length ?? 0);
  const number = numberOf(line.text)?.number;
  const pairs = pairsIn(rest);
  // "Đáp án: 2. ③" might be either, but a number that was already asked decides for a lone "1. A".
  if (pairs.length > 1 && pairs.every((pair) => seen.has(pair.number)))
    return Boolean(title) || pairs.every(({ answer }) => !/\d/.test(answer));
  if (keyColumns(line) ?? gridAt([line, ...ahead.slice(0, 2)])) return true;
  if (!title)
    return (
      number !== undefined &&
      seen.has(number) &&
      /^\D/.test(pairs[0]?.answer ?? '') &&
      !leadsToOptions(line, ahead)
    );
  if (rest.trim() && !TITLE_TAIL.test(rest)) return false;
  const next = ahead.slice(0, 4);
  const firstNumber = next
    .map(({ text }) => pairsIn(text.replace(/^\D+:/, ''))[0]?.number ?? numberOf(text)?.number)
    .find(Boolean);
  return (
    !fieldOf(line.text) ||
    seen.has(firstNumber ?? 0) ||
    next.some((one, at) => keyColumns(one) ?? gridAt(ahead.slice(at, at + 3)))
  );
}

/** A table ends where the paper goes on: at a question with options, or the headings above it. */
function lengthOfTable(lines: Line[], paper: Line[]): number {
  // Worked solutions print each question again.
  const solutions = lines.findIndex(({ text }) => TITLE.test(text) && /giải|해설/i.test(text));
  const isRepeat = (line: Line, at: number): boolean =>
    solutions >= 0 && at > solutions && paper.some(({ text }) => tidy(text) === tidy(line.text));
  const end = lines.findIndex(
    (line, at) =>
      at > 0 &&
      numberOf(line.text) &&
      pairsIn(line.text).length === 0 &&
      !isRepeat(line, at) &&
      leadsToOptions(line, lines.slice(at + 1, at + 30)),
  );
  if (end < 0) return lines.length;
  const lastKey = lines.slice(0, end).findLastIndex(({ text }) => pairsIn(text).length > 0);
  const heading = lines.findIndex(
    ({ text }, at) =>
      at > Math.max(lastKey, 0) &&
      at < end &&
      (isHeading(text) || isInstruction(text) || rangeOf(text)),
  );
  return heading < 0 ? end : heading;
}

function readTable(lines: Line[], follows: Line[], notices: Notice[]): Key[] {
  const keys: Key[] = [];
  let heading: string | undefined;
  let columns: KeyColumn[] | undefined;
  /** An answer in words, or with reasons, may go on over the next lines. */
  let open: Key | undefined;
  for (let at = 0; at < lines.length; at += 1) {
    const line = lines[at];
    if (!line) break;
    const place = { line: line.line, sheet: line.sheet };
    const title =
      open && fieldOf(line.text) && !/chi tiết$/i.test(line.text)
        ? ''
        : (TITLE.exec(probe(line.text))?.[0] ?? '');
    const [, named = '', listed = ''] = /^([^:]+):(.*)$/.exec(line.text) ?? [];
    const isNamed = isHeading(named) && pairsIn(listed).length > 0;
    const text = isNamed ? listed : line.text.slice(title.length);
    if (isNamed) heading = named;

    const grid = gridAt(lines.slice(at, at + 3));
    const under = columns ? pairsUnder(columns, line) : [];
    const pairs = grid?.pairs ?? (under.length > 0 ? under : pairsIn(text));
    const numbered = numberOf(text);
    at += (grid?.length ?? 1) - 1;
    if (pairs.length > 0) {
      keys.push(...pairs.map((pair) => ({ ...pair, ...place, heading, follows })));
      open = pairs.length === 1 ? keys.at(-1) : undefined;
    } else if (keyColumns(line)) columns = keyColumns(line);
    else if (isHeading(text)) [heading, open] = [text, undefined];
    else if (numbered) {
      open = { ...place, number: numbered.number, answer: '', heading, follows };
      keys.push(open);
      extend(open, text.slice(numbered.length));
    } else if (open && !title) extend(open, text);
    else if (!title)
      notices.push({ ...place, code: 'stray_text', values: { text: excerpt(text) } });
  }
  return keys.map((key) =>
    key.answer.includes('\n') && holdsOptions(key.answer) ? { ...key, answer: '' } : key,
  );
}

function extend(key: Key, source: string): void {
  const text = source.replace(/^\s*đáp án(?= [A-H]\b)/i, '$&:');
  const opened = fieldOf(text);
  const value = tidy(text.slice(opened?.start ?? 0));
  if (opened?.field === 'answer' && holdsOptions(key.answer)) key.answer = '';
  const isReason =
    opened?.field === 'explanation' || key.explanation !== undefined || key.answer.length === 1;
  const part = isReason && opened?.field !== 'answer' ? 'explanation' : 'answer';
  key[part] = tidy(`${key[part] ?? ''}\n${value}`);
}

/** Takes the tables of keys out of a paper. There may be one at its end, or one after each part. */
export function takeKeys(source: Line[]): { lines: Line[]; keys: Key[]; notices: Notice[] } {
  const [lines, keys, notices]: [Line[], Key[], Notice[]] = [[], [], []];
  const seen = new Set<number>();
  let since = 0;
  for (let at = 0; at < source.length; at += 1) {
    const line = source[at];
    if (!line) break;
    if (
      seen.size > 0 &&
      line.text.trim() &&
      opensTable(line, filled(source.slice(at + 1, at + 20)), seen)
    ) {
      const table = source.slice(at, at + lengthOfTable(source.slice(at), lines));
      keys.push(...readTable(filled(table), lines.slice(since), notices));
      since = lines.length;
      at += table.length - 1;
    } else {
      const number = numberOf(line.text)?.number;
      if (number !== undefined) seen.add(number);
      lines.push(line);
    }
  }
  return { lines, keys, notices };
}
