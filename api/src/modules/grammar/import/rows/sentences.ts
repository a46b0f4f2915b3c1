import type { Language } from '@hangil/shared/language/languages';
import { likelyLanguage, provenLanguage } from '../../../../platform/sheets/text-language';
import { withoutBullet } from '../../../../platform/sheets/text/list-items';
import { hasLetter } from '../../../../platform/sheets/writing-system';

const LEAD =
  /^(?:(?:ví dụ|vd|ex|example|dịch|예문?|보기|번역) ?\d* ?[:.)]|e\.g\.|[-=]+>|[→⇒➔=]|-(?=\S))\s*/i;
const BETWEEN =
  /\s[-/|]+\s|(?<=[.?!])\s?-|[-=]+>|[→⇒➔–—=]|[:：]\s|\s(?=(?:\(.*\)|\[[^[\]]*\])\.?$)|(?<=[.?!])\s?(?=[([])/g;
const AFTER_SENTENCE = /(?<=[.?!]|[요다까]\]?)\s(?=\p{Lu})/gu;
const BETWEEN_KOREAN = /(?<=[가-힣]\]?[.?!]) ?[/;|] (?=[가-힣])/;
const NEXT_ITEM = /\s(?=\d{1,2}[.)] \D|[②-⑳•])/;
/** Such a sentence is Korean, however long the foreign names in it. */
const KOREAN_ENDING = /^[^.?!:–—-]*[가-힣](?:요|니다|니까)\]?[.?!]$/;
const REPLY = /^(?:나|B) ?[:：]/;

export const languageOf = (texts: string[], lean?: Language): Language =>
  provenLanguage(texts) ?? likelyLanguage(texts, lean);

/** Without its number, bullet, arrow or "Ví dụ:". */
export const withoutLead = (text: string): string =>
  withoutBullet(withoutBullet(text).replace(LEAD, ''));

export const isReply = (text: string): boolean => REPLY.test(text);

/** A cell's lines, and the items of a numbered list that was typed on one line. */
export function itemsOf(cell: string): string[] {
  return cell
    .split('\n')
    .flatMap((line) => (/^(1[.)] |[①•])/.test(line) ? line.split(NEXT_ITEM) : line))
    .flatMap((line) => line.split(BETWEEN_KOREAN))
    .map(withoutLead)
    .filter(hasLetter);
}

/** Takes off brackets or quotes that surround the whole text. */
export const unwrapped = (text: string): string =>
  text
    .trim()
    .replace(/^(?:\(((?:[^()]|\([^()]*\))*)\)|\[([^[\]]*)\]|["“]([^"“”]*)["”])\.?$/, '$1$2$3');

// Marked blanks would otherwise be taken for notes in another language.
const shown = (text: string): Language | undefined =>
  KOREAN_ENDING.test(text) ? 'ko' : provenLanguage([text.replace(/[[\]]/g, '')]);

/** English has no letters of its own, so it is whatever proves nothing else. */
export const isIn = (language: Language, text: string): boolean =>
  hasLetter(text) && (shown(text) ?? 'en') === language;

/** One text, or two where a Vietnamese and an English translation share a line. */
export function eachLanguage(text: string): string[] {
  const parts = text.split(/(?<=[.?!]) [-–/|] /);
  return parts.length === 2 && new Set(parts.map(shown)).size === 2 ? parts : [text];
}

/** Puts each sentence ahead of its translation, where every one stands below it. */
export function sentencesFirst(items: string[], studied: Language): string[] {
  const alternate = items.every((item, at) =>
    at % 2 === 1
      ? isIn(studied, item)
      : !isIn(studied, item) && /[.?!]$/.test(item) && !splitTranslated(item, studied),
  );
  if (!alternate || items.length % 2 === 1) return items;
  return items.map((item, at) => items[at % 2 === 0 ? at + 1 : at - 1] ?? item);
}

/** A line that holds a sentence and its translation, in either order. */
export function splitTranslated(line: string, studied: Language): [string, string] | undefined {
  const isTranslation = (text: string): boolean =>
    !isIn(studied, text) && /\p{Ll}|[가-힣]/u.test(text);
  const searched = line.slice(0, 1000);
  const marks = [...searched.matchAll(BETWEEN), ...searched.matchAll(AFTER_SENTENCE)];
  const cuts = marks.map(({ 0: mark, index }): [string, string] => [
    line.slice(0, index).trim(),
    unwrapped(line.slice(index + mark.length)),
  ]);
  // The translation starts where the studied language ends, not merely where it is outnumbered.
  const opening = (text: string): string => text.split(' ', 3).join(' ');
  const startsOther = (text: string): boolean => studied !== 'ko' || !isIn(studied, opening(text));
  const forward = cuts.find(
    ([left, right]) => isIn(studied, left) && isTranslation(right) && startsOther(right),
  );
  const backward = cuts.find(
    ([left, right]) => left.includes(' ') && isTranslation(left) && isIn(studied, right),
  );
  return forward ?? (backward && [backward[1], backward[0]]);
}
