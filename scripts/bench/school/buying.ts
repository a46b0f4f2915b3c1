import type { Order } from '@hangil/shared/billing/schemas';
import type { Client } from '@hangil/shared/http/client';
import { RequestError } from '@hangil/shared/http/request-error';
import { transferNotification } from '../../sandbox/bank';
import type { Notification } from '../../sandbox/notifier';

/** Orders the longest plan that ends, to be paid by bank transfer. */
export async function orderPlan(api: Client): Promise<Order> {
  const { items } = await api('GET /packages');
  const [sold] = items.toSorted((a, b) => (b.durationDays ?? 0) - (a.durationDays ?? 0));
  if (!sold) throw new Error('The school sells nothing');
  return api('POST /orders', { body: { packageId: sold.id, languages: ['ko'], method: 'bank' } });
}

export const transferFor = ({ amount, code }: Order): Notification =>
  transferNotification({ amount, note: code }, () => new Date());

/** Posts it once, as the bank's feed does, and fails as the front ends' client would. */
export async function notify(url: string, { path, headers, body }: Notification): Promise<void> {
  const cutOff = (): never => {
    throw new RequestError('The notification got no answer');
  };
  const response = await fetch(url + path, { method: 'POST', headers, body }).catch(cutOff);
  const text = await response.text().catch(cutOff);
  if (!response.ok || text !== '{"success":true}') throw new RequestError(text, response.status);
}
