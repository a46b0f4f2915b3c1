import * as z from 'zod';
import { endpoint } from '../http/endpoint';
import { typedPassword } from '../users/schemas';
import { says } from '../validation/fields';

const key = z.string().regex(/^[a-z][\w-]{0,63}$/i, says('invalid'));
/** Text, as settings are stored, or the JSON value that the text would hold. */
const value = z.union([z.string(), z.number(), z.boolean(), z.record(z.string(), z.unknown())]);

const setting = z.object({ key: z.string(), value: z.string() });
export type SettingRecord = z.output<typeof setting>;

export const settingsContract = {
  'GET /system-settings': endpoint({
    summary: 'The public settings, and for an admin the private ones too. Never a secret',
    access: 'public',
    openDuringMaintenance: true,
    response: z.array(setting),
  }),
  'GET /system-settings/system-info': endpoint({
    summary: 'The settings and facts about this installation',
    access: 'admin',
    response: z.object({ data: z.array(setting) }),
  }),
  'GET /system-settings/secrets': endpoint({
    summary: 'Which secrets are set, as `setting.field`, and the address that providers call',
    access: 'admin',
    response: z.object({ set: z.array(z.string()), publicUrl: z.string().nullable() }),
  }),
  'POST /system-settings': endpoint({
    summary: 'Store a setting that has no stored value yet',
    access: 'admin',
    status: 201,
    body: z.object({ key, value }),
    response: setting,
  }),
  'PUT /system-settings/{key}': endpoint({
    summary: 'Store a setting. A secret that is left out keeps its value',
    access: 'admin',
    params: z.object({ key }),
    body: z.object({ key: key.optional(), value }),
    response: setting,
  }),
  'POST /system-settings/reset-database': endpoint({
    summary: "Back up, then erase all but the caller's account. Needs ALLOW_DATABASE_RESET",
    access: 'superAdmin',
    sensitive: true,
    body: z.object({ runSeeder: z.boolean().default(true), password: z.optional(typedPassword) }),
    response: z.object({ backup: z.string() }),
  }),
};
