import { type SettingKey, type Settings, settingsSchema } from '@hangil/shared/settings/schemas';
import { parseIfJson } from '@hangil/shared/validation/json';
import * as z from 'zod';
import { AppError, parseOrRefuse } from '../../platform/app-error';

/** Fields that are encrypted at rest and never returned, to anyone. */
const SECRET_FIELDS: Partial<Record<SettingKey, readonly string[]>> = {
  bank_account: ['webhookSecret'],
  momo_account: ['accessKey', 'secretKey'],
  stripe_config: ['secretKey', 'webhookSecret'],
  smtp: ['password'],
};

/** What anyone may read: a whole setting, or the listed fields of it. */
const PUBLIC: Partial<Record<SettingKey, true | readonly string[]>> = {
  app_name: true,
  app_version: true,
  maintenance_mode: true,
  max_login_attempts: true,
  session_timeout: true,
  default_language: true,
  timezone: true,
  contact_email: true,
  contact_phone: true,
  social_links: true,
  payment_settings: true,
  feature_flags: true,
  contact_info: true,
  system_config: true,
  bank_account: ['bankBin', 'accountNumber', 'accountName'],
  momo_account: ['phone', 'accountName'],
  stripe_config: [],
};

const settingKey = settingsSchema.keyof();
export const knownKey = (key: string): SettingKey | undefined => settingKey.safeParse(key).data;

export const toText = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value);

/** A known key's schema decides whether text is JSON, so a phone number stays text. */
export function parseSetting(key: string, given: unknown): unknown {
  const known = knownKey(key);
  if (!known)
    return parseOrRefuse(z.object({ value: z.string().max(10_000) }), { value: toText(given) })
      .value;
  const schema: z.ZodType = settingsSchema.shape[known];
  const isText = typeof schema.parse(undefined) === 'string';
  const value = typeof given === 'string' && !isText ? parseIfJson(given) : given;
  return parseOrRefuse(z.object({ value: schema }), { value }).value;
}

function pickFields(value: unknown, keep: (field: string) => boolean): object {
  return Object.fromEntries(Object.entries(value ?? {}).filter(([field]) => keep(field)));
}

export function splitSecrets(key: string, value: unknown): { open: unknown; secrets?: object } {
  const known = knownKey(key);
  const secret = known && SECRET_FIELDS[known];
  if (!secret) return { open: value };
  return {
    open: pickFields(value, (field) => !secret.includes(field)),
    secrets: pickFields(value, (field) => secret.includes(field)),
  };
}

/** Undefined for a setting that is not public at all. */
export function publicPart(key: string, value: unknown): unknown {
  const known = knownKey(key);
  const shown = known && PUBLIC[known];
  if (!shown) return undefined;
  return shown === true ? value : pickFields(value, (field) => shown.includes(field));
}

/** A stored password goes only to the server, and by the way, for which it was typed. */
export function withSafePassword(given: unknown, stored: Settings['smtp']): Settings['smtp'] {
  const next = settingsSchema.shape.smtp.parse(given);
  if (!next.host) return { ...next, password: '' };
  const moved = (['host', 'port', 'security'] as const).some((part) => next[part] !== stored[part]);
  if (moved && stored.password && next.password === undefined) {
    throw new AppError('validation_failed', {
      issues: [{ code: 'custom', path: ['value', 'password'], message: 'passwordAgain' }],
    });
  }
  return next;
}
