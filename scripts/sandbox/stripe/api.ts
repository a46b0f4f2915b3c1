import express, { type Request, type Router } from 'express';
import { newId } from '../charge';
import type { Provider } from '../provider';
import { secondsOf } from '../signing';
import { type Answer, invalid, refusal, stripeProtocol } from './protocol';
import { refundRequest, sessionRequest, totalOf } from './requests';
import { StripeSession } from './session';

const LIFETIME_SECONDS = { least: 30 * 60, most: 24 * 60 * 60 };
// Stripe's least is half a dollar, which is about this.
const AMOUNT = { least: 13_000, most: 99_999_999 };

const ok = (body: object): Answer => ({ status: 200, body });
const MISSING = refusal('resource_missing', 'No such object.', 404);

/** The part of Stripe's API that Checkout needs. */
export function stripeApi({ charges, faults, notifier, now, pageOf }: Provider): Router {
  const serve = stripeProtocol(faults);
  const sessions = (): StripeSession[] => charges.filter((each) => each instanceof StripeSession);
  const named = ({ params }: Request): StripeSession | undefined =>
    sessions().find(({ id }) => id === params.id);

  function create({ body }: Request): Answer {
    const { data, error } = sessionRequest.safeParse(body);
    if (error) return invalid(error);
    const { expires_at = secondsOf(now()) + LIFETIME_SECONDS.most } = data;
    const lifetime = expires_at - secondsOf(now());
    if (lifetime < LIFETIME_SECONDS.least || lifetime > LIFETIME_SECONDS.most)
      return refusal('parameter_invalid', 'expires_at must be 30 minutes to 24 hours from now.');
    if (totalOf(data) < AMOUNT.least) return refusal('amount_too_small', 'The total is too small.');
    if (totalOf(data) > AMOUNT.most) return refusal('amount_too_large', 'The total is too large.');
    const session = new StripeSession({ ...data, expires_at }, now, pageOf);
    charges.push(session);
    return ok(session.resource());
  }

  function retrieve(request: Request): Answer {
    const session = named(request);
    return session ? ok(session.resource()) : MISSING;
  }

  function list({ query: { payment_intent } }: Request): Answer {
    const found = sessions().filter(
      (each) => !payment_intent || each.paymentIntent === payment_intent,
    );
    return ok({ object: 'list', has_more: false, data: found.map((each) => each.resource()) });
  }

  async function expire(request: Request): Promise<Answer> {
    const session = named(request);
    if (!session) return MISSING;
    if (session.status !== 'open')
      return refusal('session_not_open', 'Only an open session expires.');
    await notifier.deliver(session.expire());
    return ok(session.resource());
  }

  async function refund({ body }: Request): Promise<Answer> {
    const { data, error } = refundRequest.safeParse(body);
    if (error) return invalid(error);
    const { payment_intent } = data;
    const session = sessions().find((each) => each.paymentIntent === payment_intent);
    if (!session) return MISSING;
    const { amount = session.refundable } = data;
    if (amount < 1 || amount > session.refundable)
      return refusal('amount_too_large', 'That much is not left to refund.');
    await notifier.deliver(session.refund(amount));
    return ok({
      id: newId('re'),
      object: 'refund',
      status: 'succeeded',
      currency: 'vnd',
      amount,
      payment_intent,
    });
  }

  return express
    .Router()
    .use(express.urlencoded({ extended: true }), faults.guard)
    .post('/checkout/sessions', serve(create))
    .get('/checkout/sessions', serve(list))
    .get('/checkout/sessions/:id', serve(retrieve))
    .post('/checkout/sessions/:id/expire', serve(expire))
    .post('/refunds', serve(refund))
    .use(serve(() => refusal('url_invalid', 'Unrecognized request URL.', 404)));
}
