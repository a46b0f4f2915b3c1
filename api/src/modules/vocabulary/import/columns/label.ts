import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { searchKey } from '@hangil/shared/language/search-key';
import { hasHangul, hasLetter } from '../../../../platform/sheets/writing-system';
import { FILLER_WORDS, LABEL_WORDS, type LabelKind, LANGUAGE_WORDS } from './label-words';

export interface Label {
  kind?: LabelKind | 'exampleTranslation';
  language?: Language;
  /** Every word of the text is one that headers use. */
  exact: boolean;
}

const isKind = (name: string): name is LabelKind => name in LABEL_WORDS;
const KINDS = Object.keys(LABEL_WORDS).filter(isKind);

const written = Object.entries({ ...LABEL_WORDS, ...LANGUAGE_WORDS, filler: FILLER_WORDS }).flatMap(
  ([sense, phrases]) => phrases.split(', ').map((phrase) => [phrase, sense] as const),
);
// A phrase counts with all of its Vietnamese marks or with none: "tu" is "từ", but "tủ" is not.
const SENSES = new Map([
  ...written.map(([phrase, sense]) => [searchKey(phrase), sense] as const),
  ...written,
]);

const PHRASE = new RegExp(
  [...SENSES.keys()]
    .sort((a, b) => b.length - a.length)
    // Korean runs its words together, but 과 in 사과 is no word.
    .map((phrase) =>
      hasHangul(phrase) && !/^[과예새]$/.test(phrase) ? phrase : `(?<![^ ])${phrase}(?![^ ])`,
    )
    .join('|'),
  'g',
);

const LONGEST_LABEL = 80;

/** What a cell would say about its column, were it a header. */
export function readLabel(text: string): Label {
  if (text.length > LONGEST_LABEL) return { exact: false };
  const words = text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ');
  const senses = (words.match(PHRASE) ?? []).map((phrase) => SENSES.get(phrase));
  const first = KINDS.find((kind) => senses.includes(kind));
  const kind = first === 'example' && senses.includes('meaning') ? 'exampleTranslation' : first;
  const language = senses.flatMap((sense) => LANGUAGES.filter((known) => known === sense))[0];
  // "Bài 1" is a lesson, whereas "Bài" heads the lessons.
  const isValue = kind === 'lesson' && /\d/.test(text);
  const exact = Boolean(kind ?? language) && !isValue && !hasLetter(words.replace(PHRASE, ''));
  return { kind, language, exact };
}
