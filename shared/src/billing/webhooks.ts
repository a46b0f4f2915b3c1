import * as z from 'zod';
import { endpoint } from '../http/endpoint';

/** Exactly as sent, since a signature may cover it. Providers leave out what is empty, or send null. */
const words = z
  .string()
  .max(10_000)
  .nullish()
  .transform((value) => value ?? '');

/** SePay also sends 0 for nothing. */
const sepayWords = z
  .union([words, z.int()])
  .optional()
  .transform((value) => (value ? String(value) : ''));

const sepayTransfer = z.object({
  id: z.int().min(0),
  transferType: z.enum(['in', 'out']),
  transferAmount: z.int().min(0),
  transactionDate: sepayWords,
  accountNumber: sepayWords,
  subAccount: sepayWords,
  code: sepayWords,
  content: sepayWords,
  description: sepayWords,
  referenceCode: sepayWords,
});
export type SepayTransfer = z.output<typeof sepayTransfer>;

const momoNotification = z.object({
  partnerCode: words,
  orderId: words,
  requestId: words,
  amount: z.int().min(0),
  orderInfo: words,
  orderType: words,
  transId: z.int().min(0),
  resultCode: z.int(),
  message: words,
  payType: words,
  responseTime: z.int(),
  extraData: words,
  signature: words,
});
export type MomoNotification = z.output<typeof momoNotification>;

const stripeEvent = z.object({
  type: z.string().max(200),
  created: z.int().optional(),
  data: z.object({ object: z.looseObject({ object: z.string().max(200) }) }),
});
export type StripeEvent = z.output<typeof stripeEvent>;

/** A provider has no login: its signature stands for one. Money moves during maintenance too. */
const fromProvider = { access: 'public', openDuringMaintenance: true } as const;

export const webhooksContract = {
  'POST /webhooks/sepay': endpoint({
    ...fromProvider,
    summary:
      'A bank transfer, with SePay’s API key or HMAC signature. Says whether it paid an order',
    rawBody: true,
    body: sepayTransfer,
    response: z.object({ success: z.boolean() }),
  }),
  'POST /webhooks/momo': endpoint({
    ...fromProvider,
    summary: 'MoMo’s signed notification (IPN) of a payment’s result',
    body: momoNotification,
    status: 204,
    response: z.void(),
  }),
  'POST /webhooks/stripe': endpoint({
    ...fromProvider,
    summary: 'An event of a checkout, refund or dispute, with its Stripe-Signature header',
    rawBody: true,
    body: stripeEvent,
    response: z.object({ received: z.literal(true) }),
  }),
};
