import { resources } from '@hangil/shared/resources';
import { crudRoutes } from './http/crud';
import { openApiDocument } from './http/openapi';
import { type Route, route } from './http/route';
import { usersResource } from './modules/account/users-resource';
import { recordChange } from './modules/audit/service';
import { authRoutes } from './modules/auth/routes';
import { mediaRoutes } from './modules/media/routes';
import { settingsRoutes } from './modules/settings/routes';
import { studyRoutes } from './modules/study/routes';
import { systemRoutes } from './modules/system/routes';
import { wordImportRoutes } from './modules/vocabulary/import/routes';
import { groupsResource, wordsResource } from './modules/vocabulary/resources';
import { vocabularyRoutes } from './modules/vocabulary/routes';

let document: ReturnType<typeof openApiDocument> | undefined;

/** Every route under `/api`. */
export const routes: readonly Route[] = [
  route('GET /openapi.json', () => (document ??= openApiDocument(routes))),
  ...systemRoutes,
  ...authRoutes,
  ...settingsRoutes,
  ...mediaRoutes,
  ...vocabularyRoutes,
  ...wordImportRoutes,
  ...studyRoutes,
  ...crudRoutes('users', resources.users, usersResource, recordChange),
  ...crudRoutes('vocabulary-groups', resources['vocabulary-groups'], groupsResource, recordChange),
  ...crudRoutes('words', resources.words, wordsResource, recordChange),
];
