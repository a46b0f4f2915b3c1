import * as z from 'zod';
import { endpoint } from '../http/endpoint';
import type { ResourceContract } from '../http/resource';
import { typedPassword } from '../users/schemas';
import { email, says } from '../validation/fields';

const key = z.string().regex(/^[a-z][\w-]{0,63}$/i, says('invalid'));
/** Text, as settings are stored, or the JSON value that the text would hold. */
const value = z.union([z.string(), z.number(), z.boolean(), z.record(z.string(), z.unknown())]);

const setting = z.object({ key: z.string(), value: z.string() });
export type SettingRecord = z.output<typeof setting>;

const settingRow = setting.extend({
  id: z.string(),
  /** The product reads it. Any other is the school's own, and holds text. */
  known: z.boolean(),
  /** Otherwise the value is the default. */
  stored: z.boolean(),
});

export const settingResource = {
  access: 'admin',
  id: key,
  input: z.object({ value }),
  record: settingRow,
  filter: z.object({ known: z.boolean().optional(), stored: z.boolean().optional() }),
  sortable: ['key', 'value'],
  // Nothing would read a key that was made up in the console.
  without: ['create'],
  exportable: true,
} satisfies ResourceContract;

const mailStatus = z.object({
  source: z.enum(['settings', 'environment', 'none']),
  failing: z.boolean(),
});
export type MailStatus = z.output<typeof mailStatus>;

const MAIL_PROBLEMS = [
  'unreachable',
  'security',
  'login',
  'sender',
  'recipient',
  'refused',
] as const;
export type MailProblem = (typeof MAIL_PROBLEMS)[number];

const mailTest = z.object({
  outcome: z.enum(['sent', 'noServer', ...MAIL_PROBLEMS]),
  reply: z.string().nullable(),
});
export type MailTest = z.output<typeof mailTest>;

export const settingsContract = {
  'POST /admin/settings': endpoint({
    summary: 'Store a setting that has no stored value yet',
    access: 'admin',
    status: 201,
    body: z.object({ key, value }),
    response: settingRow,
  }),
  'PUT /admin/settings/{id}': endpoint({
    summary: 'Change a setting, whose id is its key. A secret that is left out keeps its value',
    access: 'admin',
    params: z.object({ id: key }),
    body: z.object({ value: value.optional() }),
    response: settingRow,
  }),
  'DELETE /admin/settings/{id}': endpoint({
    summary: 'Erase a stored value with its secrets. A known setting returns to its default',
    access: 'admin',
    params: z.object({ id: key }),
    response: settingRow,
  }),
  'GET /system-settings/mail': endpoint({
    summary: 'Where the mail server is set, and whether the latest deliveries failed',
    access: 'admin',
    response: mailStatus,
  }),
  'POST /system-settings/test-mail': endpoint({
    summary: 'Send a test message now, and say what the mail server answered',
    access: 'admin',
    sensitive: true,
    body: z.object({ to: email }),
    response: mailTest,
  }),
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
