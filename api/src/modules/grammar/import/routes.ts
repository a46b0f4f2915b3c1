import { type Route, route } from '../../../http/route';
import { grammarImport } from './import-service';

export const grammarImportRoutes: Route[] = [
  route('POST /admin/imports/grammar', ({ ctx, caller, file, body, language }) =>
    grammarImport.run(ctx, caller.id, { file, options: body, locale: language }),
  ),
];
