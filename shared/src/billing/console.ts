import * as z from 'zod';
import { endpoint, idParams } from '../http/endpoint';
import { dayRange, type ResourceContract, storedRecord } from '../http/resource';
import { id, instant, optionalText, text, textByLanguage } from '../validation/fields';
import {
  DISPUTE_STATES,
  ORDER_STATUSES,
  PACKAGE_TYPES,
  PAYMENT_ISSUES,
  PAYMENT_METHODS,
  PAYMENT_SOURCES,
  PAYMENT_STATUSES,
} from './constants';
import { money, order, period, salePackage, studyLanguages } from './schemas';

const days = z.int().min(1).max(3660);
const method = z.enum(PAYMENT_METHODS);
const note = optionalText(500);

/** Null once the account is deleted. The record of the money stays. */
const learner = z.object({ id, name: z.string(), email: z.string() }).nullable();

export const packageResource = {
  access: 'admin',
  input: z.object({
    name: text(1, 50),
    description: text(1, 500),
    translations: z
      .strictObject({
        name: textByLanguage(50).optional(),
        description: textByLanguage(500).optional(),
      })
      .optional(),
    type: z.enum(PACKAGE_TYPES),
    /** By default, what is usual for the type. A trial and forever have their own. */
    durationDays: days.nullable().optional(),
    price: money,
    extraLanguagePrice: money.optional(),
    onSale: z.boolean().optional(),
  }),
  record: storedRecord.extend({ ...salePackage.shape, onSale: z.boolean() }),
  filter: z.object({ type: z.enum(PACKAGE_TYPES), onSale: z.boolean() }).partial(),
  sortable: ['name', 'type', 'durationDays', 'price', 'onSale', 'createdAt', 'updatedAt'],
  exportable: true,
} satisfies ResourceContract;

export const PERIOD_STATES = ['running', 'waiting', 'ended'] as const;

/** One record is one period. Creating one grants it; for a learner who has a plan, that extends it. */
export const grantResource = {
  access: 'admin',
  input: z.object({
    userId: id,
    packageId: id,
    languages: studyLanguages,
    /** In place of the package's own length. */
    days: days.nullable().optional(),
    /** Cash received, if any. */
    amount: money.nullable().optional(),
    note,
  }),
  record: storedRecord.extend({
    ...period.shape,
    userId: id,
    learner,
    packageId: id.nullable(),
    state: z.enum(PERIOD_STATES),
    cancelled: z.boolean(),
    amount: z.int(),
    note: z.string(),
  }),
  filter: z.object({ userId: id, method, state: z.enum(PERIOD_STATES) }).partial(),
  sortable: ['startsAt', 'endsAt', 'method', 'createdAt'],
  without: ['update', 'remove'],
  exportable: true,
} satisfies ResourceContract;

const nothing = z.object({});

const orderRecord = storedRecord.extend({
  ...order.omit({ transfer: true, qr: true, payUrl: true }).shape,
  userId: id,
  learner,
  note: z.string(),
});

export const orderResource = {
  access: 'admin',
  input: nothing,
  record: orderRecord,
  filter: z
    .object({
      userId: id,
      method,
      status: z.enum(ORDER_STATUSES),
      /** Pending, and the learner says that the money is sent. */
      claimed: z.boolean(),
      ...dayRange.shape,
    })
    .partial(),
  sortable: ['code', 'amount', 'status', 'method', 'paidAt', 'createdAt'],
  without: ['create', 'update', 'remove'],
  exportable: true,
} satisfies ResourceContract;

const paymentRecord = storedRecord.extend({
  amount: z.int(),
  method,
  sources: z.array(z.enum(PAYMENT_SOURCES)),
  status: z.enum(PAYMENT_STATUSES),
  issue: z.enum(PAYMENT_ISSUES).nullable(),
  receivedAt: instant,
  /** The bank's or provider's, and the text that came with the money. Both are untrusted. */
  reference: z.string(),
  content: z.string(),
  order: order.pick({ id: true, code: true, amount: true, status: true, revoked: true }).nullable(),
  learner,
  refunded: z.int(),
  dispute: z.enum(DISPUTE_STATES).nullable(),
  note: z.string(),
});

export const paymentResource = {
  access: 'admin',
  input: nothing,
  record: paymentRecord,
  filter: z
    .object({
      orderId: id,
      userId: id,
      method,
      status: z.enum(PAYMENT_STATUSES),
      issue: z.enum(PAYMENT_ISSUES),
      dispute: z.enum(DISPUTE_STATES),
      ...dayRange.shape,
    })
    .partial(),
  sortable: ['amount', 'status', 'method', 'receivedAt', 'createdAt'],
  without: ['create', 'update', 'remove'],
  exportable: true,
} satisfies ResourceContract;

const one = { access: 'admin', params: idParams } as const;

export const billingConsoleContract = {
  'POST /admin/orders/{id}/confirm': endpoint({
    summary:
      'Mark an order paid, by the money that waits for it or else by its amount. Doing so again changes nothing',
    ...one,
    body: z.object({ note }),
    response: orderRecord,
  }),
  'POST /admin/orders/{id}/cancel': endpoint({
    summary: 'Close a pending order whose money never came',
    ...one,
    body: z.object({ note }),
    response: orderRecord,
  }),
  'POST /admin/payments/{id}/apply': endpoint({
    summary: 'Pay an order with money that is under review',
    ...one,
    body: z.object({ orderId: id, note }),
    response: paymentRecord,
  }),
  'POST /admin/payments/{id}/dismiss': endpoint({
    summary: 'Take a payment off the review queue, paying nothing with it',
    ...one,
    body: z.object({ note }),
    response: paymentRecord,
  }),
  'PUT /admin/payments/{id}/reversal': endpoint({
    summary:
      'Record the total refunded so far, or a dispute. It moves no money. A full refund or a lost dispute removes the period',
    ...one,
    body: z.object({
      refunded: money.optional(),
      dispute: z.enum(DISPUTE_STATES).optional(),
      note,
    }),
    response: paymentRecord,
  }),
  'POST /admin/user-subscriptions/{id}/extend': endpoint({
    summary: "Add days after the learner's last period, with this one's languages and prices",
    ...one,
    status: 201,
    body: z.object({ days, amount: money.nullable().optional(), note }),
    response: grantResource.record,
  }),
  'POST /admin/user-subscriptions/{id}/cancel': endpoint({
    summary: "Cancel this learner's plan: at its end, or at once with all that waits",
    ...one,
    body: z.object({ immediately: z.boolean().optional(), note }),
    response: grantResource.record,
  }),
};
