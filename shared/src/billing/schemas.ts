import * as z from 'zod';
import { LANGUAGES } from '../language/languages';
import { id, instant, language, says, textsByLanguage } from '../validation/fields';
import { MOST_MONEY, ORDER_STATUSES, PACKAGE_TYPES, PAYMENT_METHODS } from './constants';

export const subscriptionStatus = z.enum(['trial', 'active', 'cancelled', 'expired']);

export const subscription = z.object({
  status: subscriptionStatus,
  languages: z.array(language),
  /** Null for a plan that never ends. */
  endsAt: instant.nullable(),
});
export type Subscription = z.output<typeof subscription>;

export const money = z.int().min(0).max(MOST_MONEY);

export const studyLanguages = z
  .array(language)
  .min(1, says('languageRequired'))
  .max(LANGUAGES.length)
  .refine((chosen) => new Set(chosen).size === chosen.length, says('repeatedLanguage'));

export const salePackage = z.object({
  id,
  name: z.string(),
  description: z.string(),
  translations: z.object({ name: textsByLanguage, description: textsByLanguage }),
  type: z.enum(PACKAGE_TYPES),
  /** Null for forever. */
  durationDays: z.int().nullable(),
  price: z.int(),
  extraLanguagePrice: z.int(),
});
export type SalePackage = z.output<typeof salePackage>;

/** Where to send the money by hand: a bank account, or the school's MoMo wallet. */
const transfer = z.object({
  bankName: z.string().optional(),
  accountNumber: z.string(),
  accountName: z.string(),
  note: z.string(),
});
export type Transfer = z.output<typeof transfer>;

export const order = z.object({
  id,
  code: z.string(),
  kind: z.enum(['plan', 'upgrade']),
  /** The package's, as it was sold. An upgrade has none. */
  packageId: id.nullable(),
  name: z.string(),
  translations: z.object({ name: textsByLanguage }),
  durationDays: z.int().nullable(),
  languages: z.array(language),
  method: z.enum(PAYMENT_METHODS),
  amount: z.int(),
  status: z.enum(ORDER_STATUSES),
  payer: z.object({ accountName: z.string(), account: z.string() }).nullable(),
  createdAt: instant,
  /** Null once it is settled, or held open by "I have transferred". */
  expiresAt: instant.nullable(),
  claimedAt: instant.nullable(),
  paidAt: instant.nullable(),
  /** Of the period that it bought, while that stands. */
  period: z.object({ startsAt: instant, endsAt: instant.nullable() }).nullable(),
  /** Money that came for it, has paid nothing and waits for an admin, and money that went back. */
  inReview: z.int(),
  refunded: z.int(),
  /** What it bought was taken back, after a full refund or a lost dispute. */
  revoked: z.boolean(),
  // These three come only while it is pending.
  transfer: transfer.optional(),
  qr: z.string().optional(),
  payUrl: z.string().optional(),
});
export type Order = z.output<typeof order>;

export const period = z.object({
  id,
  orderId: id.nullable(),
  name: z.string(),
  translations: z.object({ name: textsByLanguage }),
  languages: z.array(language),
  method: z.enum(PAYMENT_METHODS),
  startsAt: instant,
  endsAt: instant.nullable(),
});
export type ShownPeriod = z.output<typeof period>;
