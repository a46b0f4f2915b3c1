import { codesIn } from '@hangil/shared/billing/order-code';
import { after, DAY } from '../../../platform/clock';
import { Order, type OrderRow } from '../order-model';
import type { PaymentRow } from '../payment-model';
import { dayOf } from './dates';
import type { Entry } from './entries';
import { wordsOf } from './header';
import { bare, type Coded } from './identity';

/** How long after an order a transfer without its code may still be taken for it. */
export const SUGGEST_WITHIN = 7 * DAY;
/** Shorter text turns up in a note by chance. */
const TELLING_LENGTH = 6;

export async function withOrders(entries: Entry[]): Promise<Coded[]> {
  const codes = entries.map(({ note }) => codesIn(note));
  const orders = await Order.find({ code: { $in: codes.flat() } }).lean();
  const byCode = new Map(orders.map((order) => [order.code, order]));
  return entries.map((entry, at) => {
    const named = (codes[at] ?? []).flatMap((code) => byCode.get(code) ?? []);
    return { ...entry, coded: named.find(({ amount }) => amount === entry.amount) ?? named[0] };
  });
}

/** Whether a bank's feed described this very transfer. */
export function describes(
  payment: PaymentRow,
  entry: Pick<Coded, 'at' | 'reference' | 'note' | 'coded'>,
): boolean {
  if (payment.method !== 'bank') return false;
  const days = Math.abs(dayOf(payment.receivedAt) - dayOf(entry.at));
  const [reference, content, note] = [payment.reference, payment.content, entry.note].map(bare);
  // A bank may use one reference twice.
  const isAnothers = entry.coded && payment.orderId && !payment.orderId.equals(entry.coded._id);
  if (!isAnothers && reference && reference === bare(entry.reference)) return days <= 3;
  if (days > 0 || !content || !note) return false;
  const isTelling = Math.min(content.length, note.length) >= 2 * TELLING_LENGTH;
  return content === note || (isTelling && (content.includes(note) || note.includes(content)));
}

/** The order, of these, that the payer's account number or else name points to. None if two learners fit. */
export function byPayer(
  entry: Pick<Entry, 'at' | 'timed' | 'amount' | 'note' | 'payer'>,
  orders: OrderRow[],
): OrderRow | undefined {
  const text = ` ${wordsOf(`${entry.payer} ${entry.note}`)} `;
  const end = entry.timed ? entry.at : after(entry.at, DAY);
  const recent = orders.filter(
    ({ amount, createdAt }) =>
      amount === entry.amount && createdAt <= end && +entry.at - +createdAt < SUGGEST_WITHIN,
  );
  for (const field of ['account', 'accountName'] as const) {
    const fitting = recent.filter(({ payer }) => {
      const words = wordsOf(payer?.[field] ?? '');
      return words.length >= TELLING_LENGTH && text.includes(` ${words} `);
    });
    const [first] = fitting;
    if (!first) continue;
    if (fitting.some(({ userId }) => !userId.equals(first.userId))) return undefined;
    // Money that an admin has already taken for one order must not pay the next.
    return fitting.find(({ status }) => status === 'paid') ?? fitting.at(-1);
  }
  return undefined;
}
