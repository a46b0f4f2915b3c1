import * as z from 'zod';
import { groupListQuery, groupSummary } from '../content/schemas';
import { download, endpoint, idParams, pageOf } from '../http/endpoint';
import { FORM_NAMES } from '../korean/conjugate';
import { text } from '../validation/fields';
import { MAX_IMPORT_BYTES, wordImportOptions, wordImportReport } from './import';
import { readingSuggestions, word } from './schemas';

export const vocabularyContract = {
  'GET /vocabulary-groups': endpoint({
    summary: 'The published groups',
    access: 'public',
    query: groupListQuery,
    response: pageOf(groupSummary),
  }),
  'GET /vocabulary-groups/{id}': endpoint({
    summary: 'A group with its words. A paid one needs a subscription to its language',
    access: 'signed-in',
    params: idParams,
    response: groupSummary.extend({ words: z.array(word) }),
  }),
  'GET /vocabulary-groups/{id}/summary': endpoint({
    summary: 'What the list shows of one group',
    access: 'public',
    params: idParams,
    response: groupSummary,
  }),
  'GET /words/{id}/forms': endpoint({
    summary: 'The conjugation table of a Korean verb or adjective',
    access: 'signed-in',
    params: idParams,
    response: z.record(z.enum(FORM_NAMES), z.string()),
  }),
  'GET /words/{id}/relatives': endpoint({
    summary: 'For each of its hanja, other published words with it that the caller may open',
    access: 'signed-in',
    params: idParams,
    response: z.object({
      roots: z.array(
        z.object({
          character: z.string(),
          words: z.array(
            word.pick({
              id: true,
              groupId: true,
              word: true,
              hanja: true,
              hanViet: true,
              meanings: true,
            }),
          ),
        }),
      ),
    }),
  }),
  'GET /admin/hanja-readings': endpoint({
    summary: 'Hán-Việt readings for each hanja, for a teacher to confirm. Nothing is stored',
    access: 'staff',
    query: z.object({ hanja: text(1, 50), word: text(0, 50).default('') }),
    response: readingSuggestions,
  }),
  'POST /admin/imports/words': endpoint({
    summary: 'Import a word list, or preview it with `dryRun`',
    access: 'staff',
    upload: { maxBytes: MAX_IMPORT_BYTES },
    body: wordImportOptions,
    response: wordImportReport,
  }),
  'GET /admin/vocabulary-groups/{id}/export': endpoint({
    summary: "A group's words, as a file that imports again",
    access: 'staff',
    params: idParams,
    query: z.object({ format: z.enum(['xlsx', 'csv']).default('xlsx') }),
    response: download,
  }),
};
