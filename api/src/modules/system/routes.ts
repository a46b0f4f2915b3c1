import path from 'node:path';
import { type Route, route } from '../../http/route';
import { fieldError } from '../../platform/app-error';
import { nativeDatabase } from '../../platform/database/database';
import { assertMayReset, changeSetting, resetDatabase, systemInfo } from './service';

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

  route('POST /system-settings/reset-database', async ({ ctx, caller, body }) => {
    await assertMayReset(ctx, caller, body.password);
    return { backup: path.basename(await resetDatabase(ctx, { seed: body.runSeeder, caller })) };
  }),
];
