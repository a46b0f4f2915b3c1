import { SETTINGS } from '../accounts';
import { type Changes, type Charge, type ChargeStatus, newId, type Now } from '../charge';
import { type Notification, notificationOf } from '../notifier';
import { hmac, secondsOf } from '../signing';
import { type SessionRequest, totalOf } from './requests';

export type DisputeStatus = 'needs_response' | 'won' | 'lost' | 'warning_closed';

const STATUSES = { open: 'open', paid: 'complete', failed: 'complete', expired: 'expired' };

export class StripeSession implements Charge {
  readonly provider = 'Stripe';
  readonly accepts = ['card'] as const;
  readonly id = newId('cs_test');
  readonly paymentIntent = newId('pi');
  readonly request: SessionRequest & { expires_at: number };
  readonly references: string[];
  readonly description: string;
  readonly amount: number;
  readonly language: string;
  readonly #chargeId = newId('ch');
  readonly #disputeId = newId('dp');
  readonly #now: Now;
  readonly #created: number;
  readonly #url: string;
  #outcome: ChargeStatus | undefined;
  #refunded = 0;

  constructor(request: StripeSession['request'], now: Now, pageOf: (id: string) => string) {
    this.request = request;
    this.references = [request.client_reference_id ?? this.id, ...Object.values(request.metadata)];
    this.description = request.line_items
      .map((item) => item.price_data.product_data.name)
      .join(', ');
    this.amount = totalOf(request);
    this.language = request.locale;
    this.#now = now;
    this.#created = secondsOf(now());
    this.#url = pageOf(this.id);
  }

  get status(): ChargeStatus {
    return this.#outcome ?? (secondsOf(this.#now()) < this.request.expires_at ? 'open' : 'expired');
  }

  get refundable(): number {
    return this.status === 'paid' ? this.amount - this.#refunded : 0;
  }

  /** As the API and the events show it. */
  resource(): object {
    const { status, request } = this;
    return {
      id: this.id,
      object: 'checkout.session',
      mode: 'payment',
      livemode: false,
      created: this.#created,
      expires_at: request.expires_at,
      url: status === 'open' ? this.#url : null,
      status: STATUSES[status],
      payment_status: status === 'paid' ? 'paid' : 'unpaid',
      payment_intent: STATUSES[status] === 'complete' ? this.paymentIntent : null,
      amount_total: this.amount,
      currency: 'vnd',
      client_reference_id: request.client_reference_id ?? null,
      metadata: request.metadata,
    };
  }

  #event(type: string, object: object): Notification {
    const created = secondsOf(this.#now());
    const event = { id: newId('evt'), object: 'event', type, created, livemode: false };
    return notificationOf('/api/webhooks/stripe', { ...event, data: { object } }, (body) => {
      const time = secondsOf(this.#now());
      const signature = hmac(SETTINGS.stripe_config.webhookSecret, `${time}.${body}`);
      return { 'Stripe-Signature': `t=${time},v1=${signature}` };
    });
  }

  #end(outcome: ChargeStatus, event: string, changes?: Changes): Notification {
    this.#outcome = outcome;
    return this.#event(`checkout.session.${event}`, { ...this.resource(), ...changes });
  }

  pay = (changes?: Changes): Notification => this.#end('paid', 'completed', changes);
  fail = (changes?: Changes): Notification => this.#end('failed', 'async_payment_failed', changes);
  expire = (changes?: Changes): Notification => this.#end('expired', 'expired', changes);
  /** Leaving Stripe's page keeps the session open. */
  cancel = (): undefined => undefined;

  get #money(): object {
    const { amount, paymentIntent } = this;
    return { amount, currency: 'vnd', payment_intent: paymentIntent, livemode: false };
  }

  refund(amount: number): Notification {
    this.#refunded += amount;
    return this.#event('charge.refunded', {
      ...this.#money,
      id: this.#chargeId,
      object: 'charge',
      amount_refunded: this.#refunded,
      refunded: this.#refunded >= this.amount,
      metadata: this.request.payment_intent_data?.metadata ?? {},
    });
  }

  dispute(status: DisputeStatus): Notification {
    return this.#event(`charge.dispute.${status === 'needs_response' ? 'created' : 'closed'}`, {
      ...this.#money,
      id: this.#disputeId,
      object: 'dispute',
      charge: this.#chargeId,
      reason: 'fraudulent',
      status,
      metadata: {},
    });
  }

  returnUrl(): string {
    const { success_url, cancel_url = success_url } = this.request;
    return this.status === 'paid'
      ? success_url.replaceAll('{CHECKOUT_SESSION_ID}', this.id)
      : cancel_url;
  }
}
