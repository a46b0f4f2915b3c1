import type { Request, RequestHandler } from 'express';
import type * as z from 'zod';
import { SETTINGS } from '../accounts';
import type { Faults } from '../faults';

export interface Answer {
  status: number;
  body: object;
}

export const refusal = (code: string, message: string, status = 400): Answer => ({
  status,
  body: { error: { type: 'invalid_request_error', code, message } },
});

export function invalid({ issues: [issue] }: z.ZodError): Answer {
  return issue?.code === 'unrecognized_keys'
    ? refusal('parameter_unknown', `Received unknown parameter: ${issue.keys.join(', ')}`)
    : refusal('parameter_invalid', `Invalid ${issue?.path.join('.')}: ${issue?.message}`);
}

type Action = (request: Request) => Answer | Promise<Answer>;

/** Gives each action what every call to Stripe has: the key's check, and idempotency. */
export function stripeProtocol(faults: Faults): (action: Action) => RequestHandler {
  const answered = new Map<string, { asked: string; answer: Answer | Promise<Answer> }>();

  function answerTo(request: Request, action: Action): Answer | Promise<Answer> {
    if (request.get('Authorization') !== `Bearer ${SETTINGS.stripe_config.secretKey}`)
      return refusal('api_key_invalid', 'Invalid API key provided.', 401);
    const key = request.get('Idempotency-Key');
    if (!key || request.method !== 'POST') return action(request);
    if (key.length > 255) return refusal('parameter_invalid', 'The idempotency key is too long.');

    const asked = JSON.stringify([request.path, request.body]);
    const first = answered.get(key) ?? { asked, answer: action(request) };
    answered.set(key, first);
    const error = {
      type: 'idempotency_error',
      message: 'This key was used with other parameters.',
    };
    return first.asked === asked ? first.answer : { status: 400, body: { error } };
  }

  return (action) => async (request, response) => {
    const { status, body } = await answerTo(request, action);
    const amount = 'amount_total' in body ? Number(body.amount_total) : 0;
    faults.answer(response, status, body, {
      amount: { amount_total: amount + 1000 },
      order: { id: 'cs_test_another', client_reference_id: 'ANOTHER', metadata: {} },
      result: { status: 'unheard_of', payment_status: 'unheard_of' },
      currency: { currency: 'usd' },
    });
  };
}
