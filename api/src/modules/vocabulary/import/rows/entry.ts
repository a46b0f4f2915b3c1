import type { ConjugationClass } from '@hangil/shared/korean/conjugation-class';
import { type ByLanguage, LANGUAGES } from '@hangil/shared/language/languages';
import type { PartOfSpeech } from '@hangil/shared/vocabulary/constants';
import type { WordColumn } from '@hangil/shared/vocabulary/import';
import { wordContent } from '@hangil/shared/vocabulary/schemas';
import { excerpt, type Place } from '../../../../platform/sheets/remarks';
import { hasLostCharacters } from '../../../../platform/sheets/lost-characters';
import { isErrorCell } from '../../../../platform/sheets/sheet';
import { readPartOfSpeech, splitPartOfSpeech } from '../part-of-speech';
import type { FieldName, Finding, NoticeCode, ProblemCode } from '../remarks';
import { isPlaceholder, oneLine, splitPronunciation } from './cell-notes';
import { readClass } from './class-cell';
import { tidyHanja } from './hanja-cells';

/** One row's text for each role that the table has. */
export type Fields = Partial<Record<WordColumn, string>>;

/** What a row says about a word. An absent field is left as stored, and an empty one is cleared. */
export interface Stated {
  word: string;
  meanings: ByLanguage;
  partOfSpeech?: PartOfSpeech;
  pronunciation?: string;
  example?: string;
  exampleTranslations: ByLanguage;
  conjugationClass?: ConjugationClass | null;
  hanja?: string;
  hanViet?: string;
  falseFriend?: ByLanguage;
}

export interface Entry extends Place, Stated {
  id?: string;
  lesson?: string;
}

export type EntryReading =
  | { stated: Stated; notices: Finding<NoticeCode>[] }
  | { problem: Finding<ProblemCode> };

const FIELD_NAMES: Partial<Record<PropertyKey, FieldName>> = {
  meanings: 'meaning',
  pronunciation: 'pronunciation',
  example: 'example',
  exampleTranslations: 'exampleTranslation',
  hanja: 'hanja',
  hanViet: 'hanViet',
  falseFriend: 'falseFriend',
};

/** A fault in one of these costs the cell and not the row. */
const CHECKED_ALONE = new Set(['partOfSpeech', 'conjugationClass', 'hanja', 'hanViet']);

function byLanguage(
  fields: Fields,
  role: 'meaning' | 'exampleTranslation' | 'falseFriend',
): ByLanguage {
  return Object.fromEntries(
    LANGUAGES.flatMap((language) => {
      const text = fields[`${role}.${language}`];
      return text === undefined ? [] : [[language, text]];
    }),
  );
}

function state(fields: Fields, exported: boolean): Stated {
  const stated: Stated = {
    word: fields.word ?? '',
    meanings: byLanguage(fields, 'meaning'),
    partOfSpeech: readPartOfSpeech(fields.partOfSpeech ?? ''),
    pronunciation: fields.pronunciation,
    example: fields.example,
    exampleTranslations: byLanguage(fields, 'exampleTranslation'),
    conjugationClass:
      fields.conjugationClass === undefined ? undefined : readClass(fields.conjugationClass),
    hanja: fields.hanja,
    hanViet: fields.hanViet,
    falseFriend: byLanguage(fields, 'falseFriend'),
  };
  if (exported) return stated;

  const withoutNote = (text: string): string => {
    if (fields.partOfSpeech) return text;
    const split = splitPartOfSpeech(text);
    stated.partOfSpeech ??= split.partOfSpeech;
    return split.text;
  };
  stated.word = withoutNote(stated.word.replaceAll('\n', ' '));
  if (!stated.pronunciation) {
    const { word, pronunciation } = splitPronunciation(stated.word);
    stated.word = withoutNote(word);
    stated.pronunciation = pronunciation;
  }
  for (const language of LANGUAGES) {
    const meaning = stated.meanings[language];
    if (meaning) stated.meanings[language] = withoutNote(oneLine(meaning));
  }
  return { ...stated, ...tidyHanja(stated, stated.word) };
}

function invalidity(stated: Stated): Finding<ProblemCode> | undefined {
  const issue = wordContent.safeParse({ ...stated, partOfSpeech: 'other' }).error?.issues[0];
  if (!issue) return undefined;
  const field = FIELD_NAMES[issue.path[0] ?? ''] ?? 'word';
  const word = excerpt(stated.word);
  return issue.code === 'too_big'
    ? { code: 'too_long', field, values: { word, limit: Number(issue.maximum) } }
    : { code: 'control_characters', field, values: { word } };
}

/**
 * Checks a row as the word form would. An `exported` row is taken to the letter, and only there
 * does an empty cell clear a field: a teacher's own list must not wipe what was added since.
 */
export function readEntry(cells: Fields, exported: boolean): EntryReading {
  const texts = Object.entries(cells).map(([role, text]) => [role, text.trim()] as const);
  const failed = exported ? [] : texts.filter(([, text]) => isErrorCell(text));
  const kept = texts.filter(
    (cell) => exported || (!isPlaceholder(cell[1]) && !failed.includes(cell)),
  );
  const fields: Fields = Object.fromEntries(kept);
  const stated = state(fields, exported);
  const word = excerpt(stated.word);
  const meaning = Object.values(stated.meanings).find(Boolean);
  const error = failed[0]?.[1];

  if (error && (!word || !meaning)) return { problem: { code: 'cell_error', values: { error } } };
  if (!word) return { problem: { code: 'missing_word', values: { text: excerpt(meaning ?? '') } } };
  if (!meaning) return { problem: { code: 'missing_meaning', values: { word } } };
  const lost =
    !exported && kept.find(([role, text]) => !CHECKED_ALONE.has(role) && hasLostCharacters(text));
  if (lost) return { problem: { code: 'characters_lost', values: { text: excerpt(lost[1]) } } };
  const problem = invalidity(stated);
  if (problem) return { problem };

  const notices: Finding<NoticeCode>[] = [];
  if (error) notices.push({ code: 'cell_error_skipped', values: { word, error } });
  if (fields.partOfSpeech && !stated.partOfSpeech) {
    notices.push({
      code: 'unknown_part_of_speech',
      values: { text: excerpt(fields.partOfSpeech) },
    });
  }
  if (fields.conjugationClass && !stated.conjugationClass) {
    notices.push({ code: 'bad_class', values: { word, text: excerpt(fields.conjugationClass) } });
  }
  return { stated, notices };
}
