import { hasAccess } from '@hangil/shared/users/roles';
import { type Route, route } from '../../http/route';
import { listSettings } from './service';

export const settingsRoutes: Route[] = [
  route('GET /system-settings', ({ visitor }) =>
    listSettings(hasAccess(visitor?.role, 'admin') ? 'admin' : 'public'),
  ),
];
