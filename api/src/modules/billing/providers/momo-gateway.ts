import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { MINUTE } from '../../../platform/clock';
import type { Context } from '../../../platform/context';
import { ownUrl } from '../../../platform/own-url';
import type { Gateway } from '../gateways';
import type { OrderRow } from '../order-model';
import { keyOf } from '../payments';
import { reverse } from '../reversals';
import { askMomo, type MomoKeys, momoKeys } from './momo-client';
import { outcomeOf, settleResult } from './momo-results';
import { returnUrl, titleOf } from './page';
import { momoSignature } from './signatures';

const LIMITS = {
  captureWallet: [1000, 50_000_000],
  payWithATM: [10_000, 50_000_000],
  payWithCC: [1000, 10_000_000],
} satisfies Record<string, [number, number]>;

function requestTypeOf(order: Pick<OrderRow, 'method' | 'cardKind'>): keyof typeof LIMITS {
  if (order.method !== 'card') return 'captureWallet';
  return order.cardKind === 'domestic' ? 'payWithATM' : 'payWithCC';
}

async function keysOf(ctx: Context): Promise<MomoKeys> {
  const keys = await momoKeys(ctx);
  if (!keys) throw new Error('MoMo’s keys are not set');
  return keys;
}

const page = z.object({ amount: z.int(), payUrl: z.url({ protocol: /^https?$/ }) });

const payment = z.object({
  amount: z.int(),
  transId: z.int().positive(),
  refundTrans: z.array(z.object({ amount: z.int().min(0), resultCode: z.int() })).nullish(),
});

/** MoMo's answers are not signed, so one that contradicts the order is not believed. */
function fitting<Answer extends { amount: number }>(order: OrderRow, answer: Answer): Answer {
  if (answer.amount !== order.amount)
    throw new Error(`MoMo answered with ${answer.amount} for an order of ${order.amount}`);
  return answer;
}

export const momo: Gateway = {
  name: 'momo',
  isSetUp: async (ctx) => Boolean(await momoKeys(ctx)),
  limits: (order) => LIMITS[requestTypeOf(order)],

  async open(ctx, order, { email, language }) {
    const keys = await keysOf(ctx);
    const signed = {
      partnerCode: keys.partnerCode,
      requestId: randomUUID(),
      requestType: requestTypeOf(order),
      orderId: order.code,
      orderInfo: await titleOf(ctx, order, language),
      amount: order.amount,
      redirectUrl: returnUrl(ctx, order),
      ipnUrl: ownUrl(ctx, '/api/webhooks/momo'),
      extraData: '',
    };
    const { expiresAt, createdAt } = order;
    const answer = await askMomo(ctx, 'create', {
      ...signed,
      signature: momoSignature('create', signed, keys),
      lang: language === 'vi' ? 'vi' : 'en',
      ...(expiresAt && { orderExpireTime: Math.floor((+expiresAt - +createdAt) / MINUTE) }),
      // Only this page needs the learner's address, so only it is told.
      ...(signed.requestType === 'payWithCC' && { userInfo: { email } }),
    });
    if (answer.resultCode !== 0)
      throw new Error(`MoMo made no page, with code ${answer.resultCode}: ${answer.message}`);
    return { payUrl: fitting(order, page.parse(answer)).payUrl, gatewayId: order.code };
  },

  async check(ctx, order) {
    const keys = await keysOf(ctx);
    const signed = { partnerCode: keys.partnerCode, requestId: randomUUID(), orderId: order.code };
    const answer = await askMomo(ctx, 'query', {
      ...signed,
      signature: momoSignature('query', signed, keys),
      lang: 'en',
    });
    const { resultCode } = answer;
    if (outcomeOf(resultCode) !== 'paid')
      return settleResult(ctx, order, { resultCode, amount: 0, transId: 0 });

    const { amount, transId, refundTrans } = fitting(order, payment.parse(answer));
    await settleResult(ctx, order, { resultCode, amount, transId });
    const refunded = (refundTrans ?? [])
      .filter((refund) => refund.resultCode === 0)
      .reduce((sum, refund) => sum + refund.amount, 0);
    if (refunded > 0)
      await reverse(ctx, keyOf({ source: 'momo', id: String(transId) }), { refunded });
  },
};
