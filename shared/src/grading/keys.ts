import { withoutOptionalWords } from '../language/english';
import type { Language } from '../language/languages';
import { inOneSpelling } from '../language/vietnamese';

/** Enough for any real key, and a bound on one made of brackets and slashes. */
const MOST_SPELLINGS = 48;
const BRACKETS = /[([]([^()[\]]*)[)\]]/;

/** Text without what never counts: Unicode form, case, punctuation and spare spaces. */
export function normalise(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .toLowerCase()
    .normalize('NFC')
    .replace(/[‘’`]/g, "'")
    .replace(/(?<=\d),(?=\d{3})|[()[\]]/g, '')
    .replace(/(?<!\d)[.:]|[.:](?!\d)|[,;!?…~。、·"“”「」『』/\-–—]|(?<!\p{L})'|'(?!\p{L})/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Normalised text, the same for all right spellings of it in that language. */
export function canonical(text: string, language: Language): string {
  const plain = normalise(text);
  if (language === 'vi') return inOneSpelling(plain);
  return language === 'en' ? withoutOptionalWords(plain) : plain;
}

export const unspaced = (text: string): string => text.replaceAll(' ', '');

function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const masked = text.replace(new RegExp(BRACKETS, 'g'), (part) => '_'.repeat(part.length));
  const cuts = [...masked.matchAll(separator)];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, at) => text.slice(start, cuts[at]?.index));
}

function expand(
  text: string,
  pattern: RegExp,
  choices: (match: RegExpMatchArray) => string[],
): string[] {
  const [done, waiting]: [string[], string[]] = [[], [text]];
  for (
    let next = waiting.pop();
    next !== undefined && done.length < MOST_SPELLINGS;
    next = waiting.pop()
  ) {
    const [match, whole] = [next.match(pattern), next];
    if (match)
      waiting.push(
        ...choices(match)
          .map((choice) => whole.replace(pattern, () => choice))
          .reverse(),
      );
    else done.push(next);
  }
  return done;
}

/** With each bracketed part left out, kept, or cut to one of the choices that it lists. */
const withOptionalParts = (text: string): string[] =>
  expand(text, BRACKETS, ([, inside = '']) => [
    ...new Set(['', inside.replace(/[,;/]/g, ' '), ...inside.split(/[,;/]/)]),
  ]);

/** 버스/지하철 정류장 is a bus stop or a metro stop, and never a bus. 1/2 is a number. */
const withOneWordVaried = (text: string): string[] =>
  expand(text, /[^\s/]*[^\s/\d](?:\/[^\s/]+)+/, ([words]) => words.split('/'));

export type KeyKind = 'word' | 'meaning';

const SEPARATORS = { word: /\s\/\s?|\/\s|[;\n]/g, meaning: /[;\n]|(?<!\d)[,/]|[,/](?!\d)/g };

export const alternativesOf = (key: string, kind: KeyKind): string[] =>
  splitOutsideBrackets(key.normalize('NFC'), SEPARATORS[kind]);

/** Every answer that a key allows, as it would be written, the plainest first. */
export function spellingsOf(key: string, kind: KeyKind): string[] {
  const alternatives = [
    ...alternativesOf(key, kind),
    ...(kind === 'meaning' ? alternativesOf(key, 'word') : []),
  ];
  const spellings = alternatives
    .flatMap(withOptionalParts)
    .slice(0, MOST_SPELLINGS)
    .flatMap(withOneWordVaried)
    .map((spelling) => spelling.replace(/\s+/g, ' ').trim())
    .filter(normalise);
  return spellings.length > 0
    ? [...new Set(spellings)].slice(0, MOST_SPELLINGS)
    : [key.normalize('NFC').trim()];
}
