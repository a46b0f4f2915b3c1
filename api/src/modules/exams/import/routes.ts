import { type Route, route } from '../../../http/route';
import { importExam } from './import-service';

export const examImportRoutes: Route[] = [
  route('POST /admin/imports/exam', ({ ctx, caller, file, body, language }) =>
    importExam(ctx, caller.id, { file, options: body, locale: language }),
  ),
];
