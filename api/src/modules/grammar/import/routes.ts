import type { Route } from '../../../http/route';

export const grammarImportRoutes: Route[] = [];
