import * as z from 'zod';
import { groupListQuery, groupSummary } from '../content/schemas';
import { endpoint, idParams, pageOf } from '../http/endpoint';
import { MAX_IMPORT_BYTES } from '../vocabulary/import';
import { grammarImportOptions, grammarImportReport } from './import';
import { point } from './schemas';

export const grammarContract = {
  'GET /grammar-groups': endpoint({
    summary: 'The published grammar groups',
    access: 'public',
    query: groupListQuery,
    response: pageOf(groupSummary),
  }),
  'GET /grammar-groups/{id}': endpoint({
    summary: 'A group with its grammar points. A paid one needs a subscription to its language',
    access: 'signed-in',
    params: idParams,
    response: groupSummary.extend({ items: z.array(point) }),
  }),
  'GET /grammar-groups/{id}/summary': endpoint({
    summary: 'What the list shows of one grammar group',
    access: 'public',
    params: idParams,
    response: groupSummary,
  }),
  'POST /admin/imports/grammar': endpoint({
    summary: 'Import grammar points, or preview them with `dryRun`',
    access: 'staff',
    upload: { maxBytes: MAX_IMPORT_BYTES },
    body: grammarImportOptions,
    response: grammarImportReport,
  }),
};
