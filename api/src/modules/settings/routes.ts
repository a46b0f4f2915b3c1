import { hasAccess } from '@hangil/shared/users/roles';
import { type Route, route } from '../../http/route';
import { mailStatus } from './mail-service';
import { listSettings, secretsSet } from './service';

export const settingsRoutes: Route[] = [
  route('GET /system-settings', ({ visitor }) =>
    listSettings(hasAccess(visitor?.role, 'admin') ? 'admin' : 'public'),
  ),

  route('GET /system-settings/mail', ({ ctx }) => mailStatus(ctx)),

  route('GET /system-settings/secrets', async ({ ctx }) => ({
    set: await secretsSet(ctx),
    publicUrl: ctx.config.publicUrl ?? null,
  })),
];
