import * as z from 'zod';
import { email, language, says, text, timeZone } from '../validation/fields';
import { localPhone, withoutSeparators } from '../validation/typed-numbers';
import { isColour } from './colours';

const colour = z.string().refine(isColour, says('colour'));
const webAddress = z.url({ protocol: /^https$/, ...says('webAddress') }).max(500);
const contactEmail = z.union([z.literal(''), email], says('e0001'));
const short = text(0, 100);
const secret = text(0, 500);
const switches = z.record(z.string().regex(/^\w{1,50}$/), z.boolean());

const favicon = z
  .string()
  .max(50_000)
  .regex(/^($|\/(?![/\\])|https:\/\/|data:image\/)/, says('webAddress'));

const host = z
  .string()
  .trim()
  .toLowerCase()
  .max(253)
  .regex(/^([a-z\d_-]+(\.[a-z\d_-]+)*)?$/, says('hostName'));

export const MAIL_SECURITIES = ['starttls', 'tls', 'none'] as const;
/** The usual port for each. */
export const MAIL_PORTS = { starttls: 587, tls: 465, none: 25 };

/** Each known setting, with its default. */
export const settingsSchema = z.object({
  app_name: short.default(''),
  app_version: text(1, 30).default('1.0.0'),
  maintenance_mode: z.boolean().default(false),
  max_login_attempts: z.int().min(1).max(100).default(5),
  /** Seconds that a login may lie idle. */
  session_timeout: z.int().min(1).max(31_536_000).default(3600),
  default_language: language.default('vi'),
  timezone: timeZone.default('Asia/Ho_Chi_Minh'),
  contact_email: contactEmail.default(''),
  contact_phone: text(0, 20).default(''),
  social_links: z.record(z.string().regex(/^\w{1,30}$/), webAddress).default({}),
  payment_settings: switches.default({}),
  feature_flags: switches.default({}),
  contact_info: z
    .strictObject({ systemName: short, phone: text(0, 20), email: contactEmail })
    .partial()
    .default({}),
  system_config: z
    .strictObject({ favicon, primaryColor: colour, secondaryColor: colour })
    .partial()
    .default({}),
  bank_account: z
    .strictObject({
      bankBin: z
        .string()
        .trim()
        .regex(/^(\d{6})?$/, says('bankBin')),
      accountNumber: z
        .string()
        .overwrite(withoutSeparators)
        .regex(/^([0-9A-Za-z]{4,19})?$/, says('accountNumber')),
      accountName: short,
      webhookSecret: secret,
    })
    .partial()
    .default({}),
  momo_account: z
    .strictObject({
      phone: z
        .string()
        .overwrite(localPhone)
        .regex(/^(0\d{9})?$/, says('e0002')),
      accountName: short,
      partnerCode: short,
      accessKey: secret,
      secretKey: secret,
    })
    .partial()
    .default({}),
  stripe_config: z.strictObject({ secretKey: secret, webhookSecret: secret }).partial().default({}),
  smtp: z
    .strictObject({
      host,
      port: z.int().min(1).max(65_535),
      security: z.enum(MAIL_SECURITIES),
      user: text(0, 254),
      password: secret,
      sender: contactEmail,
    })
    .partial()
    .default({}),
});

export type Settings = z.output<typeof settingsSchema>;
export type SettingKey = keyof Settings;
