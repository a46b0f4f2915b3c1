import { type Route, route } from '../../http/route';
import { importClassRoster, importUsers } from './service';

export const rosterRoutes: Route[] = [
  route('POST /admin/imports/roster', ({ ctx, caller, file, body, language }) =>
    importUsers(ctx, caller, { bytes: file.bytes, options: body, locale: language }, body.classId),
  ),

  route('POST /admin/classes/{id}/roster', ({ ctx, caller, params, file, body, language }) =>
    importClassRoster(
      ctx,
      caller,
      { bytes: file.bytes, options: body, locale: language },
      params.id,
    ),
  ),
];
