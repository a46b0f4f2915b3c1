import type { SettingRecord } from '@hangil/shared/settings/contract';
import { type SettingKey, type Settings, settingsSchema } from '@hangil/shared/settings/schemas';
import { parseIfJson } from '@hangil/shared/validation/json';
import { SECOND } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { defineModel } from '../../platform/database/model';
import { parseSetting, publicPart, splitSecrets, toText, withSafePassword } from './values';

interface SettingRow {
  _id: string;
  /** The value without its secrets, as JSON. */
  json: string;
  sealedSecrets?: string;
}

const Setting = defineModel<SettingRow>('settings', {
  _id: String,
  json: String,
  sealedSecrets: String,
});

/** Every request reads settings, so each process keeps them, for this long. */
const FRESH_FOR = SECOND;

interface Kept {
  settings?: Settings;
  readAt: number;
}
const cache = new WeakMap<Context['config'], Kept>();

async function storedValues(): Promise<Record<string, unknown>> {
  const rows = await Setting.find().lean();
  return Object.fromEntries(rows.map(({ _id, json }) => [_id, parseIfJson(json)]));
}

/** The known settings, without their secrets. */
export async function readSettings(ctx: Context): Promise<Settings> {
  const readAt = ctx.clock.now().getTime();
  const cached = cache.get(ctx.config);
  if (cached?.settings && Math.abs(readAt - cached.readAt) < FRESH_FOR) return cached.settings;
  // Entered before the read, so that a change made meanwhile discards it.
  const entry: Kept = { readAt };
  cache.set(ctx.config, entry);
  entry.settings = settingsSchema.parse(await storedValues());
  return entry.settings;
}

/** A setting with its secret fields. They are never cached, and never leave the server. */
export async function readSecrets<Key extends SettingKey>(
  ctx: Context,
  key: Key,
): Promise<Settings[Key]> {
  const { json = '{}', sealedSecrets: sealed } = (await Setting.findById(key).lean()) ?? {};
  const secrets = sealed && parseIfJson(ctx.keys.open(sealed) ?? '{}');
  return settingsSchema.parse({ [key]: Object.assign({}, parseIfJson(json), secrets) })[key];
}

/** The names of the secrets that have a value, such as `stripe_config.secretKey`. */
export async function secretsSet(ctx: Context): Promise<string[]> {
  const rows = await Setting.find({ sealedSecrets: { $exists: true } }).lean();
  return rows.flatMap(({ _id, sealedSecrets }) =>
    Object.entries((sealedSecrets && parseIfJson(ctx.keys.open(sealedSecrets) ?? '{}')) ?? {})
      .filter(([, value]) => value)
      .map(([field]) => `${_id}.${field}`),
  );
}

/** Call once a change has been committed, for it to take effect in this process at once. */
export function forgetSettings(ctx: Context): void {
  cache.delete(ctx.config);
}

export async function schoolName(ctx: Context): Promise<string> {
  const { contact_info, app_name } = await readSettings(ctx);
  return contact_info.systemName || app_name || 'Hangil';
}

export async function listSettings(audience: 'public' | 'admin'): Promise<SettingRecord[]> {
  return Object.entries({ ...settingsSchema.parse({}), ...(await storedValues()) })
    .map(([key, value]) => ({ key, value: audience === 'admin' ? value : publicPart(key, value) }))
    .filter(({ value }) => value !== undefined)
    .map(({ key, value }) => ({ key, value: toText(value) }));
}

export async function isSettingStored(key: string): Promise<boolean> {
  return Boolean(await Setting.exists({ _id: key }));
}

export const storedKeys = (): Promise<string[]> => Setting.distinct('_id');

export async function eraseSetting(key: string): Promise<void> {
  await Setting.deleteOne({ _id: key });
}

export async function writeSetting(
  ctx: Context,
  key: string,
  given: unknown,
): Promise<{ before: SettingRecord | undefined; after: SettingRecord; secretsChanged: string[] }> {
  const parsed = parseSetting(key, given);
  const value = key === 'smtp' ? withSafePassword(parsed, await readSecrets(ctx, key)) : parsed;
  const { open, secrets } = splitSecrets(key, value);
  const old = await Setting.findById(key).lean();
  // A form never sees a secret, so it cannot send one back: what it leaves out is kept.
  const kept = old?.sealedSecrets && parseIfJson(ctx.keys.open(old.sealedSecrets) ?? '{}');
  const sealedSecrets = secrets && ctx.keys.seal(JSON.stringify(Object.assign({}, kept, secrets)));
  await Setting.updateOne(
    { _id: key },
    { json: JSON.stringify(open), sealedSecrets },
    { upsert: true },
  );
  return {
    before: old ? { key, value: toText(parseIfJson(old.json)) } : undefined,
    after: { key, value: toText(open) },
    secretsChanged: Object.keys(secrets ?? {}),
  };
}
