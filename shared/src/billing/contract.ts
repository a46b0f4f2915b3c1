import * as z from 'zod';
import { endpoint, idParams, pageOf, pageQuery } from '../http/endpoint';
import { id, instant, language, says, text } from '../validation/fields';
import { localPhone, withoutSeparators } from '../validation/typed-numbers';
import { CARD_KINDS, ORDER_METHODS } from './constants';
import { money, order, period, salePackage, studyLanguages, subscription } from './schemas';

const typedNumber = text(0, 40);
const accountName = text(2, 100);

export const bankPayer = z.object({
  accountNumber: typedNumber.transform(withoutSeparators).pipe(
    z
      .string()
      .min(1)
      .regex(/^[0-9A-Za-z]{4,19}$/, says('accountNumber')),
  ),
  accountName,
});
export const walletPayer = z.object({
  phone: typedNumber.transform(localPhone).pipe(
    z
      .string()
      .min(1)
      .regex(/^0\d{9}$/, says('e0002')),
  ),
  accountName,
});

const paying = z.object({
  method: z.enum(ORDER_METHODS),
  /** Helps an admin to find the transfer. `accountNumber` goes with `bank`, and `phone` with `momo`. */
  payer: z
    .object({
      accountNumber: bankPayer.shape.accountNumber.optional(),
      phone: walletPayer.shape.phone.optional(),
      accountName,
    })
    .optional(),
  cardKind: z.enum(CARD_KINDS).optional(),
  /** The total that the learner saw. If the server's is higher, nothing is ordered. */
  expectedAmount: money.optional(),
});
export type Paying = z.output<typeof paying>;

const method = z.object({
  method: z.enum(ORDER_METHODS),
  /** `transfer` is sent by hand, and `hosted` on the provider's page. Null when it is not set up. */
  flow: z.enum(['transfer', 'hosted']).nullable(),
  /** For `card`: whether the provider's page needs to know which. */
  asksCardKind: z.boolean(),
});
export type MethodOffer = z.output<typeof method>;

const plan = z.object({
  subscription: subscription.nullable(),
  /** Every one that the caller has had, the trial included, earliest first. */
  periods: z.array(period),
  /** When a language can next be swapped. Null if now. */
  nextSwapAt: instant.nullable(),
});
export type OwnPlan = z.output<typeof plan>;

const quote = z.object({
  current: z.array(language),
  swaps: z.boolean(),
  /** Rounded up to the hour. Null for a plan that never ends. */
  left: z.object({ days: z.int(), hours: z.int() }).nullable(),
  currentValue: z.int(),
  newValue: z.int(),
  /** Their difference, rounded up to 1,000 VND. */
  amount: z.int(),
});
export type Quote = z.output<typeof quote>;

const own = { access: 'signed-in', params: idParams, response: order } as const;
const choice = z.object({ languages: studyLanguages });

export const billingContract = {
  'GET /packages': endpoint({
    summary: 'The packages on sale, shortest first. A trial is shown, and cannot be ordered',
    access: 'public',
    query: pageQuery,
    response: pageOf(salePackage),
  }),
  'GET /payment-methods': endpoint({
    summary: 'Which ways to pay the school has set up',
    access: 'public',
    response: pageOf(method),
  }),
  'POST /orders': endpoint({
    summary: 'Order a package. The server works out the price',
    access: 'signed-in',
    status: 201,
    body: paying.extend({ packageId: id, languages: studyLanguages }),
    response: order,
  }),
  'GET /orders': endpoint({
    summary: "The caller's orders, latest first",
    access: 'signed-in',
    query: pageQuery.omit({ q: true }),
    response: pageOf(order),
  }),
  'GET /orders/{id}': endpoint({ summary: "One of the caller's orders", ...own }),
  'POST /orders/{id}/check': endpoint({
    summary: "Ask the provider about a pending order, as after a return from the provider's page",
    ...own,
  }),
  'POST /orders/{id}/claim': endpoint({
    summary: '"I have transferred": tells the admins, and holds the order open',
    ...own,
  }),
  'POST /orders/{id}/cancel': endpoint({ summary: 'Give up a pending order', ...own }),
  'GET /subscription': endpoint({
    summary: "The caller's plan",
    access: 'signed-in',
    response: plan,
  }),
  'PUT /subscription/cancellation': endpoint({
    summary: 'Cancel, or take that back. Reminders stop, and access runs to the paid end date',
    access: 'signed-in',
    body: z.object({ cancelled: z.boolean() }),
    response: plan,
  }),
  'POST /subscription/quote': endpoint({
    summary: 'What a change of languages would cost now. It changes nothing',
    access: 'signed-in',
    body: choice,
    response: quote,
  }),
  'PUT /subscription/languages': endpoint({
    summary: 'Make a change of languages that costs nothing, such as a swap',
    access: 'signed-in',
    body: choice,
    response: plan,
  }),
  'POST /subscription/upgrade': endpoint({
    summary: 'Order a change of languages that has a price',
    access: 'signed-in',
    status: 201,
    body: paying.extend(choice.shape),
    response: order,
  }),
};
