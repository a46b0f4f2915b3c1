import * as z from 'zod';
import { endpoint } from '../http/endpoint';
import { language, says, text } from '../validation/fields';
import { LEGAL_PAGES, LEGAL_PLACEHOLDERS, placeholdersIn } from './pages';

const page = z.enum(LEGAL_PAGES);
const params = z.object({ page, language });
export type LegalPageKey = z.output<typeof params>;

const body = text(1, 50_000).refine(
  (typed) => placeholdersIn(typed).every((one) => LEGAL_PLACEHOLDERS.includes(one)),
  says('placeholder'),
);

const legalPage = params.extend({
  /** Plain text, in which `# ` starts a heading and `- ` a list item. */
  body: z.string(),
  /** A day of the school's calendar. */
  updatedOn: z.iso.date(),
  edited: z.boolean(),
});
export type LegalPage = z.output<typeof legalPage>;

export const legalContract = {
  'GET /legal-pages/{page}': endpoint({
    summary: "A legal page, with the school's name and contacts filled in",
    access: 'public',
    openDuringMaintenance: true,
    params: z.object({ page }),
    query: z.object({ language: language.optional() }),
    response: legalPage,
  }),
  'GET /admin/legal-pages/{page}/{language}': endpoint({
    summary: 'A legal page as it is written, with its placeholders',
    access: 'admin',
    params,
    response: legalPage,
  }),
  'PUT /admin/legal-pages/{page}/{language}': endpoint({
    summary: 'Replace its text in one language, which dates it today',
    access: 'admin',
    params,
    body: z.object({ body }),
    response: legalPage,
  }),
  'DELETE /admin/legal-pages/{page}/{language}': endpoint({
    summary: 'Restore the original text and date',
    access: 'admin',
    params,
    response: legalPage,
  }),
};
