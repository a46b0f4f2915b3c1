import path from 'node:path';
import { newPassword } from '@hangil/shared/users/schemas';
import { email } from '@hangil/shared/validation/fields';
import * as z from 'zod';
import { OperatorError } from './platform/operator-error';

const proxy = z
  .union([
    z.enum(['loopback', 'linklocal', 'uniquelocal']),
    z.ipv4(),
    z.ipv6(),
    z.cidrv4(),
    z.cidrv6(),
  ])
  .refine((entry) => !entry.endsWith('/0'));

const trustProxy = z.union([
  z
    .string()
    .regex(/^\d{1,2}$/)
    .transform(Number),
  // One proxy, not any number: trusting every hop would let a caller choose their own address.
  z.stringbool().transform((trusted) => (trusted ? 1 : 0)),
  z
    .string()
    .transform((list) => list.split(/\s*,\s*/))
    .pipe(z.array(proxy)),
]);

const providerHost = z
  .url({ protocol: /^https?$/ })
  .regex(/^https?:\/\/[^/?#@]+\/?$/)
  .transform((url) => new URL(url).origin);

/** Each variable's description completes the sentence "Set it to ...". */
const variables = z.object({
  PORT: z
    .string()
    .regex(/^\d+$/)
    .transform(Number)
    .pipe(z.int().max(65_535))
    .default(3000)
    .describe('a number from 1 to 65535'),
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/)
    .default('127.0.0.1')
    .describe('an address such as 127.0.0.1 or 0.0.0.0'),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe('an address such as https://school.example'),
  DATA_DIR: z.string().default('data'),
  BACKUP_DIR: z.string().optional(),
  BACKUP_KEEP: z.coerce
    .number()
    .pipe(z.int().min(1).max(365))
    .default(7)
    .describe('a number from 1 to 365'),
  MONGODB_URI: z
    .string()
    .regex(/^mongodb(\+srv)?:\/\/\S+$/)
    .optional()
    .describe('an address that starts with mongodb:// or mongodb+srv://'),
  MONGOD_BIN: z.string().optional(),
  APP_SECRET: z.string().optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./ })
    .regex(/^([^%]|%[0-9a-f]{2})*$/i)
    .optional()
    .describe('an address such as smtps://user:password@mail.example, with %25 for a % sign'),
  MAIL_FROM: z
    .string()
    .regex(/^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/)
    .optional()
    .describe('an address such as hello@school.example'),
  ADMIN_EMAIL: email.default('admin@example.com').describe('an e-mail address'),
  ADMIN_PASSWORD: newPassword
    .optional()
    .describe('at least 8 characters with an uppercase letter, a digit and a special character'),
  TRUST_PROXY: trustProxy
    .default(0)
    .describe('the number of proxies in front of Hangil, or a list of their addresses'),
  MOMO_API_URL: providerHost
    .default('https://payment.momo.vn')
    .describe('an address with no path, such as https://test-payment.momo.vn'),
  STRIPE_API_URL: providerHost
    .default('https://api.stripe.com')
    .describe('an address with no path, such as https://api.stripe.com'),
  STARTER_LESSONS: z.stringbool().default(true).describe('true or false'),
  ALLOW_DATABASE_RESET: z.stringbool().default(false).describe('true or false'),
  JOB_CHECK_SECONDS: z.coerce
    .number()
    .pipe(z.int().min(1).max(30))
    .default(10)
    .describe('a number from 1 to 30'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .optional()
    .describe('debug, info, warn, error or silent'),
});

export interface Config {
  port: number;
  host: string;
  publicUrl: string | undefined;
  dataDir: string;
  backupDir: string;
  backupKeep: number;
  mongodbUri: string | undefined;
  mongodBin: string | undefined;
  appSecret: string | undefined;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  firstAdmin: { email: string; password: string | undefined };
  trustProxy: number | string[];
  momoApiUrl: string;
  stripeApiUrl: string;
  providerTimeoutMs: number;
  starterLessons: boolean;
  allowDatabaseReset: boolean;
  jobCheckSeconds: number;
  logLevel: string | undefined;
}

export function readConfig(environment: Record<string, string | undefined>): Config {
  // Compose files and .env templates leave a variable empty to mean unset.
  const set = Object.entries(environment).filter(([, value]) => value?.trim());
  const result = variables.safeParse(Object.fromEntries(set));
  if (!result.success) {
    const name = variables.keyof().parse(result.error.issues[0]?.path[0]);
    // The value is not repeated, as it may hold a password.
    throw new OperatorError(
      `${name} is not valid: set it to ${variables.shape[name].description}, or unset it.`,
    );
  }
  const env = result.data;
  return {
    port: env.PORT,
    host: env.HOST,
    publicUrl: env.PUBLIC_URL?.replace(/\/+$/, ''),
    dataDir: path.resolve(env.DATA_DIR),
    backupDir: path.resolve(env.BACKUP_DIR ?? path.join(env.DATA_DIR, 'backups')),
    backupKeep: env.BACKUP_KEEP,
    mongodbUri: env.MONGODB_URI,
    mongodBin: env.MONGOD_BIN,
    appSecret: env.APP_SECRET,
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM,
    firstAdmin: { email: env.ADMIN_EMAIL, password: env.ADMIN_PASSWORD },
    trustProxy: env.TRUST_PROXY,
    momoApiUrl: env.MOMO_API_URL,
    stripeApiUrl: env.STRIPE_API_URL,
    // MoMo asks for no less.
    providerTimeoutMs: 30_000,
    starterLessons: env.STARTER_LESSONS,
    allowDatabaseReset: env.ALLOW_DATABASE_RESET,
    jobCheckSeconds: env.JOB_CHECK_SECONDS,
    logLevel: env.LOG_LEVEL,
  };
}
