import * as z from 'zod';
import { wordImportOptions, wordImportReport } from '../vocabulary/import';
import { jsonText } from '../validation/fields';
import { point } from './schemas';

/** What a column of the file holds. Several may be `example`, each followed by its own translations. */
export const GRAMMAR_COLUMNS = [
  'title',
  'pattern',
  'content',
  'content.vi',
  'content.en',
  'content.ko',
  'usage',
  'usage.vi',
  'usage.en',
  'usage.ko',
  'example',
  'exampleTranslation.vi',
  'exampleTranslation.en',
  'exampleTranslation.ko',
  'accepted',
  'lesson',
  'ignore',
] as const;
export type GrammarColumn = (typeof GRAMMAR_COLUMNS)[number];

export const grammarImportOptions = wordImportOptions.extend({
  columns: jsonText(z.array(z.enum(GRAMMAR_COLUMNS)).max(200)).optional(),
});
export type GrammarImportOptions = z.output<typeof grammarImportOptions>;

export const grammarImportReport = wordImportReport.extend({
  rows: z.array(
    point.omit({ id: true, groupId: true }).extend({
      line: z.int(),
      sheet: z.string().optional(),
      lesson: z.string().optional(),
      outcome: z.enum(['created', 'updated', 'unchanged']),
    }),
  ),
  columns: z.array(
    z.object({ header: z.string(), role: z.enum(GRAMMAR_COLUMNS), samples: z.array(z.string()) }),
  ),
});
export type GrammarImportReport = z.output<typeof grammarImportReport>;
