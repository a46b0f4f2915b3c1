import * as z from 'zod';
import { LEVELS } from '../content/constants';
import { CONJUGATION_CLASSES } from '../korean/conjugation-class';
import { id, jsonText, language, text, textsByLanguage } from '../validation/fields';
import { PARTS_OF_SPEECH } from './constants';

export const MAX_IMPORT_BYTES = 10 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 20_000;

/** What a column of the file holds. */
export const WORD_COLUMNS = [
  'word',
  'meaning.vi',
  'meaning.en',
  'meaning.ko',
  'partOfSpeech',
  'pronunciation',
  'example',
  'exampleTranslation.vi',
  'exampleTranslation.en',
  'exampleTranslation.ko',
  'conjugationClass',
  'hanja',
  'hanViet',
  'falseFriend.vi',
  'falseFriend.en',
  'falseFriend.ko',
  'lesson',
  'id',
  'ignore',
] as const;
export type WordColumn = (typeof WORD_COLUMNS)[number];

/** Multipart fields, so each arrives as text. */
export const wordImportOptions = z.object({
  dryRun: z.stringbool().optional(),
  /** Import into this group. */
  groupId: id.optional(),
  /** Else into the group of this name, made as a draft if new. The default is the file's name. */
  groupName: text(3, 50).optional(),
  /** One group for each value of the lesson column. */
  splitLessons: z.stringbool().optional(),
  /** For groups that the import makes. */
  level: z.enum(LEVELS).optional(),
  language: language.optional(),
  meaningLanguage: language.optional(),
  /** One entry for each of the report's `columns`, in place of the guess. */
  columns: jsonText(z.array(z.enum(WORD_COLUMNS)).max(200)).optional(),
  /** Read only this sheet of a workbook. */
  sheet: text(1, 100).optional(),
});
export type WordImportOptions = z.output<typeof wordImportOptions>;

const remark = z.object({
  line: z.int(),
  sheet: z.string().optional(),
  code: z.string(),
  message: z.string(),
});

export const wordImportReport = z.object({
  rows: z.array(
    z.object({
      line: z.int(),
      sheet: z.string().optional(),
      word: z.string(),
      meanings: textsByLanguage,
      partOfSpeech: z.enum(PARTS_OF_SPEECH),
      pronunciation: z.string().optional(),
      example: z.string().optional(),
      exampleTranslations: textsByLanguage.optional(),
      conjugationClass: z.enum(CONJUGATION_CLASSES).optional(),
      hanja: z.string().optional(),
      hanViet: z.string().optional(),
      falseFriend: textsByLanguage.optional(),
      lesson: z.string().optional(),
      outcome: z.enum(['created', 'updated', 'unchanged']),
    }),
  ),
  /** Rows that did not go in. */
  problems: z.array(remark),
  /** What was passed over or read in a way worth knowing: titles, other sheets, unknown labels. */
  notices: z.array(remark),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  dryRun: z.boolean(),
  language,
  columns: z.array(
    z.object({ header: z.string(), role: z.enum(WORD_COLUMNS), samples: z.array(z.string()) }),
  ),
  sheets: z.array(z.object({ name: z.string(), used: z.boolean() })),
  /** Where the words go. `id` is null for a group that a dry run would make. */
  groups: z.array(z.object({ id: id.nullable(), name: z.string(), words: z.int() })),
});
export type WordImportReport = z.output<typeof wordImportReport>;
