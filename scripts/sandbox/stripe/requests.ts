import * as z from 'zod';

// A form carries every value as text.
const whole = z.string().regex(/^\d+$/).transform(Number);
const metadata = z.record(z.string().max(40), z.string().max(500)).default({});
const address = z.url({ protocol: /^https?$/ });

const lineItem = z.strictObject({
  quantity: whole,
  price_data: z.strictObject({
    currency: z.literal('vnd'),
    unit_amount: whole,
    product_data: z.strictObject({
      name: z.string().min(1),
      description: z.string().min(1).optional(),
    }),
  }),
});

/** Strict, as Stripe is: `payment_method_types`, which it has removed, is an unknown parameter. */
export const sessionRequest = z.strictObject({
  mode: z.literal('payment'),
  line_items: z.array(lineItem).min(1).max(100),
  success_url: address,
  cancel_url: address.optional(),
  expires_at: whole.optional(),
  locale: z.enum(['auto', 'vi', 'en', 'ko']).default('auto'),
  client_reference_id: z.string().max(200).optional(),
  customer_email: z.email().optional(),
  allowed_payment_method_types: z.array(z.string()).optional(),
  adaptive_pricing: z.strictObject({ enabled: z.stringbool() }).optional(),
  metadata,
  payment_intent_data: z.strictObject({ metadata, description: z.string().optional() }).optional(),
});

export const refundRequest = z.strictObject({
  payment_intent: z.string(),
  amount: whole.optional(),
  reason: z.enum(['duplicate', 'fraudulent', 'requested_by_customer']).optional(),
  metadata,
});

export type SessionRequest = z.output<typeof sessionRequest>;

export const totalOf = ({ line_items }: SessionRequest): number =>
  line_items.reduce((sum, item) => sum + item.quantity * item.price_data.unit_amount, 0);
