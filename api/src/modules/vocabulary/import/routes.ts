import { Download } from '../../../http/download';
import { type Route, route } from '../../../http/route';
import { exportWords } from './export-service';
import { wordImport } from './import-service';

export const wordImportRoutes: Route[] = [
  route('POST /admin/imports/words', ({ ctx, caller, file, body, language }) =>
    wordImport.run(ctx, caller.id, { file, options: body, locale: language }),
  ),

  route(
    'GET /admin/vocabulary-groups/{id}/export',
    async ({ params, query, language }) =>
      new Download(await exportWords(params.id, query.format, language)),
  ),
];
