import express, { type Router } from 'express';
import type * as z from 'zod';
import { SETTINGS } from '../accounts';
import type { Provider } from '../provider';
import { type MomoMessage, signMomo } from '../signing';
import { MomoOrder } from './order';
import {
  createRequest,
  refundRequest,
  REQUEST_TYPES,
  type Result,
  RESULTS,
  signedRequest,
} from './requests';

type Answer = Result & { amount?: number };

/** MoMo's gateway, version 2. */
export function momoApi({ charges, faults, now, pageOf }: Provider): Router {
  const router = express.Router().use(express.json(), faults.guard);
  const orders = (): MomoOrder[] => charges.filter((charge) => charge instanceof MomoOrder);
  const orderNamed = (orderId: string): MomoOrder | undefined =>
    orders().find(({ request }) => request.orderId === orderId);
  const isTaken = (orderId: string): boolean =>
    orders().some(({ request, refunds }) =>
      [request, ...refunds].some((made) => made.orderId === orderId),
    );
  const answered = new Map<string, { signature: string; answer: Answer }>();

  function serve<Request extends z.output<typeof signedRequest>>(
    name: MomoMessage,
    schema: z.ZodType<Request>,
    act: (request: Request) => Answer,
  ): void {
    function answerTo(body: unknown): Answer {
      const { data: request, error } = schema.safeParse(body);
      if (!request) {
        const fields = error?.issues.map(({ path }) => path.join('.')).join(', ');
        return { ...RESULTS.badFormat, message: `Bad format: ${fields}.` };
      }
      const { partnerCode, orderId, requestId, signature } = request;
      const echo = { partnerCode, orderId, requestId };
      const account = SETTINGS.momo_account;
      if (partnerCode !== account.partnerCode || signature !== signMomo(name, request, account))
        return { ...echo, ...RESULTS.unauthenticated };
      if (name === 'query') return { ...echo, ...act(request) };

      const earlier = answered.get(requestId);
      if (earlier?.signature === signature) return earlier.answer;
      if (earlier) return { ...echo, ...RESULTS.repeatedRequest };
      if (isTaken(orderId)) return { ...echo, ...RESULTS.repeatedOrder };
      const answer = { ...echo, ...act(request) };
      answered.set(requestId, { signature, answer });
      return answer;
    }

    router.post(`/${name}`, (request, response) => {
      const answer = { ...answerTo(request.body), responseTime: now().getTime() };
      const refused = answer.resultCode > 0 && answer.resultCode < 50;
      faults.answer(response, refused ? 400 : 200, answer, {
        amount: { amount: (answer.amount ?? 0) + 1000 },
        order: { orderId: 'ANOTHER' },
        result: { resultCode: 31_337, message: 'A result that no table lists.' },
      });
    });
  }

  serve('create', createRequest, (request) => {
    const { amount, requestType } = request;
    const { least, most } = REQUEST_TYPES[requestType];
    if (amount < least || amount > most) return RESULTS.outOfRange;
    const order = new MomoOrder(request, now);
    charges.push(order);
    return { ...RESULTS.success, amount, payUrl: pageOf(order.id) };
  });

  serve('query', signedRequest, ({ orderId }) => {
    const order = orderNamed(orderId);
    return {
      ...RESULTS.unknownOrder,
      ...(order && { ...order.standing(), refundTrans: order.refunds }),
    };
  });

  serve('refund', refundRequest, ({ orderId, transId, amount }) => {
    const order = orders().find((each) => each.transId === transId);
    if (order?.status !== 'paid') return RESULTS.notRefundable;
    if (amount < REQUEST_TYPES[order.request.requestType].least) return RESULTS.outOfRange;
    if (amount > order.refundable) return RESULTS.overRefunded;
    return { ...RESULTS.success, amount, transId: order.refund(amount, orderId).transId };
  });

  return router;
}
