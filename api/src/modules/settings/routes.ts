import { resources } from '@hangil/shared/resources';
import { hasAccess } from '@hangil/shared/users/roles';
import { crudRoutes } from '../../http/crud';
import { type Route, route } from '../../http/route';
import { recordChange } from '../audit/service';
import { mailStatus } from './mail-service';
import { settingsResource } from './resource-service';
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
  ...crudRoutes('settings', resources.settings, settingsResource, recordChange),
];
