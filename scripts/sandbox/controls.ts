import { type Transfer, transferNotification } from './bank';
import type { Changes, Charge } from './charge';
import { MomoOrder } from './momo/order';
import type { Delivery } from './notifier';
import type { Provider } from './provider';
import { type DisputeStatus, StripeSession } from './stripe/session';

/** An order as the school's API gives it, or its code or id alone. */
type Order = string | { id?: string; code?: string; payUrl?: string };

/** Each settles once the school has answered. None asks whether the order is still open. */
export interface Controls {
  chargeOf: (order: Order) => Charge;
  pay: (order: Order, changes?: Changes) => Promise<Delivery>;
  fail: (order: Order, changes?: Changes) => Promise<Delivery>;
  expire: (order: Order, changes?: Changes) => Promise<Delivery>;
  /** All that is left, unless an amount is given. MoMo sends nothing: it has to be asked. */
  refund: (order: Order, amount?: number) => Promise<Delivery | undefined>;
  /** Opens a dispute at Stripe, or closes it with the status given. */
  dispute: (order: Order, status?: DisputeStatus) => Promise<Delivery>;
  transfer: (transfer: Transfer, changes?: Changes) => Promise<Delivery>;
}

export function controlsOf({ charges, notifier, now, pageOf }: Provider): Controls {
  function chargeOf(order: Order): Charge {
    const names = typeof order === 'string' ? [order] : [order.id, order.code, order.payUrl];
    const charge = charges.findLast(({ id, references }) =>
      [id, pageOf(id), ...references].some((name) => names.includes(name)),
    );
    if (!charge) throw new Error(`The sandbox was never asked to charge ${names.join(' ')}.`);
    return charge;
  }

  function sessionOf(order: Order): StripeSession {
    const charge = chargeOf(order);
    if (charge instanceof StripeSession) return charge;
    throw new Error('Only Stripe reports disputes.');
  }

  return {
    chargeOf,
    pay: (order, changes) => notifier.deliver(chargeOf(order).pay(changes)),
    fail: (order, changes) => notifier.deliver(chargeOf(order).fail(changes)),
    expire: (order, changes) => notifier.deliver(chargeOf(order).expire(changes)),
    async refund(order, amount) {
      const charge = chargeOf(order);
      if (charge instanceof MomoOrder) return void charge.refund(amount ?? charge.refundable);
      const session = sessionOf(order);
      return notifier.deliver(session.refund(amount ?? session.refundable));
    },
    dispute: (order, status = 'needs_response') =>
      notifier.deliver(sessionOf(order).dispute(status)),
    transfer: (transfer, changes) => notifier.deliver(transferNotification(transfer, now, changes)),
  };
}
