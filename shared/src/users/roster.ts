import * as z from 'zod';
import { endpoint, idParams } from '../http/endpoint';
import { id, language, jsonText } from '../validation/fields';
import { MAX_IMPORT_BYTES, wordImportOptions, wordImportReport } from '../vocabulary/import';

export const MAX_ROSTER_ROWS = 1000;

export const ROSTER_COLUMNS = [
  'email',
  'fullName',
  'familyName',
  'middleName',
  'givenName',
  'phone',
  'ignore',
] as const;
export type RosterColumn = (typeof ROSTER_COLUMNS)[number];

/** Multipart fields, so each arrives as text. */
const rosterOptions = wordImportOptions.pick({ dryRun: true, sheet: true }).extend({
  /** One entry for each of the report's `columns`, in place of the guess. */
  columns: jsonText(z.array(z.enum(ROSTER_COLUMNS)).max(200)).optional(),
  /** False sends no mail. */
  invite: z.stringbool().optional(),
  /** Of the invitations. The default is the school's. */
  language: language.optional(),
});
export type RosterOptions = z.output<typeof rosterOptions>;

const rosterReport = wordImportReport
  .pick({
    problems: true,
    notices: true,
    created: true,
    updated: true,
    unchanged: true,
    dryRun: true,
    language: true,
    sheets: true,
  })
  .extend({
    rows: z.array(
      z.object({
        line: z.int(),
        sheet: z.string().optional(),
        email: z.string(),
        fullName: z.string().optional(),
        phone: z.string().optional(),
        /** `updated` is an account that joins the class, or that is invited again. */
        outcome: z.enum(['created', 'updated', 'unchanged']),
      }),
    ),
    columns: z.array(
      z.object({ header: z.string(), role: z.enum(ROSTER_COLUMNS), samples: z.array(z.string()) }),
    ),
  });
export type RosterReport = z.output<typeof rosterReport>;

const upload = { maxBytes: MAX_IMPORT_BYTES };

export const rosterContract = {
  'POST /admin/imports/roster': endpoint({
    summary: 'Make and invite a student for each new address. With `classId`, all join that class',
    access: 'admin',
    upload,
    body: rosterOptions.extend({ classId: id.optional() }),
    response: rosterReport,
  }),
  'POST /admin/classes/{id}/roster': endpoint({
    summary: 'Put these people in a class. It makes no accounts, and does not say who has one',
    access: 'staff',
    params: idParams,
    upload,
    body: rosterOptions,
    response: rosterReport,
  }),
};
