import path from 'node:path';
import { type Route, route } from '../../http/route';
import { fieldError, found } from '../../platform/app-error';
import { nativeDatabase } from '../../platform/database/database';
import { findSetting } from '../settings/resource-service';
import { assertMayReset, changeSetting, removeSetting, resetDatabase, systemInfo } from './service';
import { sendTestMail } from './test-mail-service';

export const systemRoutes: Route[] = [
  route('GET /health', async () => {
    await nativeDatabase().command({ ping: 1 });
    return { status: 'ok' as const };
  }),

  route('GET /system-settings/system-info', async ({ ctx }) => ({ data: await systemInfo(ctx) })),

  route('POST /system-settings', ({ ctx, caller, body }) =>
    changeSetting(ctx, caller, { ...body, action: 'create' }),
  ),

  route('PUT /system-settings/{key}', ({ ctx, caller, params: { key }, body }) => {
    if (body.key !== undefined && body.key !== key) throw fieldError('key', 'invalid');
    return changeSetting(ctx, caller, { key, value: body.value, action: 'update' });
  }),

  route('POST /admin/settings', async ({ ctx, caller, body }) => {
    await changeSetting(ctx, caller, { ...body, action: 'create' });
    return found(await findSetting(body.key));
  }),

  route(
    'PUT /admin/settings/{id}',
    async ({ ctx, caller, params: { id: key }, body: { value } }) => {
      found(await findSetting(key));
      if (value !== undefined) await changeSetting(ctx, caller, { key, value, action: 'update' });
      return found(await findSetting(key));
    },
  ),

  route('DELETE /admin/settings/{id}', ({ ctx, caller, params }) =>
    removeSetting(ctx, caller, params.id),
  ),

  route('POST /system-settings/test-mail', ({ ctx, body, language }) =>
    sendTestMail(ctx, body.to, language),
  ),

  route('POST /system-settings/reset-database', async ({ ctx, caller, body }) => {
    await assertMayReset(ctx, caller, body.password);
    return { backup: path.basename(await resetDatabase(ctx, { seed: body.runSeeder, caller })) };
  }),
];
