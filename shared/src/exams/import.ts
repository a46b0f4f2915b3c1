import * as z from 'zod';
import { id, jsonText, text } from '../validation/fields';
import { wordImportOptions, wordImportReport } from '../vocabulary/import';
import { QUESTION_KINDS, SECTION_SKILLS } from './constants';

/** What a column of a spreadsheet holds. Several are `option`, in the order of A, B, C. */
export const EXAM_COLUMNS = [
  'number',
  'question',
  'option',
  'answer',
  'points',
  'explanation',
  'passage',
  'script',
  'section',
  'category',
  'ignore',
] as const;
export type ExamColumn = (typeof EXAM_COLUMNS)[number];

export const examImportOptions = wordImportOptions
  .pick({ dryRun: true, level: true, language: true, sheet: true })
  .extend({
    /** The default is the paper's own title, else the file's name. */
    name: text(3, 100).optional(),
    /** One entry for each of the report's `columns`, in place of the guess. */
    columns: jsonText(z.array(z.enum(EXAM_COLUMNS)).max(200)).optional(),
  });
export type ExamImportOptions = z.output<typeof examImportOptions>;

/** `image` is a link, or in a dry run a small data URL. */
const material = { text: z.string(), image: z.string().optional() };

export const examImportReport = wordImportReport.omit({ groups: true }).extend({
  /** The new draft exam. Null in a dry run, and when no question could be read. */
  id: id.nullable(),
  name: z.string(),
  /** Minutes. */
  duration: z.int(),
  sections: z.array(z.object({ name: z.string(), skill: z.enum(SECTION_SKILLS) })),
  passages: z.array(z.object({ ...material, instruction: z.string(), script: z.string() })),
  rows: z.array(
    z.object({
      line: z.int(),
      sheet: z.string().optional(),
      /** As the file prints it. */
      number: z.int(),
      kind: z.enum(QUESTION_KINDS),
      /** These two are indexes into the report's `sections` and `passages`. */
      section: z.int(),
      passage: z.int().nullable(),
      ...material,
      script: z.string(),
      options: z.array(z.object(material)),
      correct: z.int().nullable(),
      /** For each blank of a short answer, the texts that count as right. */
      accepted: z.array(z.array(z.string())),
      modelAnswer: z.string(),
      explanation: z.string(),
      points: z.number(),
    }),
  ),
  /** Empty unless the file is a table with one question in each row. */
  columns: z.array(
    z.object({ header: z.string(), role: z.enum(EXAM_COLUMNS), samples: z.array(z.string()) }),
  ),
});
export type ExamImportReport = z.output<typeof examImportReport>;
