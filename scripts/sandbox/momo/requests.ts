import * as z from 'zod';

const orderId = z
  .string()
  .max(50)
  .regex(/^[0-9A-Za-z]([\w.-]*[0-9A-Za-z])?$/);
const address = z.url({ protocol: /^https?$/ });

export const signedRequest = z.object({
  partnerCode: z.string(),
  requestId: z.string().min(1).max(50),
  orderId,
  lang: z.enum(['vi', 'en']),
  signature: z.string(),
});

export const createRequest = signedRequest
  .extend({
    amount: z.int(),
    orderInfo: z.string().min(1).max(255),
    redirectUrl: address,
    ipnUrl: address.regex(/^[!->@-~]+$/),
    requestType: z.enum(['captureWallet', 'payWithATM', 'payWithCC', 'payWithMethod']),
    extraData: z.base64(),
    orderExpireTime: z.int().positive().default(100),
    userInfo: z.object({ email: z.email().optional() }).optional(),
  })
  .refine(({ requestType, userInfo }) => requestType !== 'payWithCC' || userInfo?.email, {
    path: ['userInfo', 'email'],
  });

export const refundRequest = signedRequest.extend({
  amount: z.int(),
  transId: z.int(),
  description: z.string(),
});

export type CreateRequest = z.output<typeof createRequest>;

export const REQUEST_TYPES = {
  captureWallet: { least: 1000, most: 50_000_000, payType: 'qr', accepts: ['wallet'] },
  payWithATM: { least: 10_000, most: 50_000_000, payType: 'napas', accepts: ['card'] },
  payWithCC: { least: 1000, most: 10_000_000, payType: 'credit', accepts: ['card'] },
  payWithMethod: { least: 1000, most: 50_000_000, payType: 'webApp', accepts: ['wallet', 'card'] },
} as const;

export const RESULTS = {
  success: { resultCode: 0, message: 'Successful.' },
  unauthenticated: { resultCode: 13, message: 'Wrong partner code or signature.' },
  badFormat: { resultCode: 20, message: 'Bad format.' },
  outOfRange: { resultCode: 22, message: 'The amount is out of range.' },
  repeatedRequest: { resultCode: 40, message: 'This requestId has been used.' },
  repeatedOrder: { resultCode: 41, message: 'This orderId has been used.' },
  unknownOrder: { resultCode: 42, message: 'No such order.' },
  waiting: { resultCode: 1000, message: 'Waiting for the buyer.' },
  refused: { resultCode: 1002, message: 'The issuer refused the payment.' },
  expired: { resultCode: 1005, message: 'The link has expired.' },
  cancelled: { resultCode: 1006, message: 'The buyer declined.' },
  overRefunded: { resultCode: 1081, message: 'More than is left to refund.' },
  notRefundable: { resultCode: 1088, message: 'This cannot be refunded.' },
} as const;

export interface Result {
  resultCode: number;
  message: string;
}
