import type { RecordOf } from '@hangil/shared/resources';
import type { SettingRecord } from '@hangil/shared/settings/contract';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { emptyDatabase, keepBackup } from '../../platform/database/backup';
import { nativeDatabase } from '../../platform/database/database';
import { formatAfter, MIGRATIONS } from '../../platform/database/migrations';
import { seedOnce } from '../../platform/database/seed-once';
import { inTransaction } from '../../platform/database/transaction';
import { mailDelivery } from '../../platform/mail/transport';
import { recordChange } from '../audit/service';
import { findSetting } from '../settings/resource-service';
import {
  eraseSetting,
  forgetSettings,
  isSettingStored,
  listSettings,
  readSettings,
  writeSetting,
} from '../settings/service';
import { provenUser } from '../users/password-service';
import { accountRows } from '../users/service';

/** Whoever chooses the mail server can read a super admin's reset code, and so become one. */
function assertMayChange(caller: Caller, key: string): void {
  if (key === 'smtp' && caller.role !== 'superAdmin') throw new AppError('mail_server_guarded');
}

export async function changeSetting(
  ctx: Context,
  caller: Caller,
  { key, value, action }: { key: string; value: unknown; action: 'create' | 'update' },
): Promise<SettingRecord> {
  assertMayChange(caller, key);
  const setting = await inTransaction(async () => {
    if (action === 'create' && (await isSettingStored(key))) throw new AppError('setting_exists');
    const change = await writeSetting(ctx, key, value);
    await recordChange(ctx, {
      actorId: caller.id,
      action,
      resource: 'settings',
      recordId: key,
      ...change,
    });
    return change.after;
  });
  forgetSettings(ctx);
  return setting;
}

export async function removeSetting(
  ctx: Context,
  caller: Caller,
  key: string,
): Promise<RecordOf<'settings'>> {
  assertMayChange(caller, key);
  const removed = await inTransaction(async () => {
    const row = found(await findSetting(key));
    await eraseSetting(key);
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'delete',
      resource: 'settings',
      recordId: key,
      before: { key, value: row.value },
    });
    return row;
  });
  forgetSettings(ctx);
  return removed;
}

export async function systemInfo(ctx: Context): Promise<SettingRecord[]> {
  const facts = {
    node_version: process.versions.node,
    database_version: (await nativeDatabase().admin().buildInfo()).version,
    database: ctx.config.mongodbUri ? 'external' : 'embedded',
    data_format: formatAfter(MIGRATIONS),
    mail_delivery: await mailDelivery(ctx),
    database_reset_allowed: ctx.config.allowDatabaseReset,
  };
  const entries = Object.entries(facts).map(([key, value]) => ({ key, value: String(value) }));
  return [...(await listSettings('admin')), ...entries];
}

/** Backs up, empties and perhaps seeds. Returns the backup's path. A `caller`'s account survives. */
export async function resetDatabase(
  ctx: Context,
  { seed, caller }: { seed: boolean; caller?: Caller },
): Promise<string> {
  const { file } = await keepBackup(ctx, 'before-reset');
  await emptyDatabase(caller && accountRows(caller.id));
  if (seed) await ctx.seed(ctx);
  // The caller chose an empty school, so the next start must not fill it.
  else if (caller) await seedOnce('declined', () => Promise.resolve());
  forgetSettings(ctx);
  await recordChange(ctx, {
    actorId: caller?.id ?? null,
    action: 'reset',
    resource: 'database',
    recordId: 'all',
  });
  return file;
}

export async function assertMayReset(
  ctx: Context,
  caller: Caller,
  password: string | undefined,
): Promise<void> {
  if (!ctx.config.allowDatabaseReset) throw new AppError('reset_disabled');
  if (password === undefined) throw fieldError('password', 'required');
  await provenUser(ctx, caller, ['password', password], await readSettings(ctx));
}
