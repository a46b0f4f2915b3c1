import type { Order, ShownPeriod } from '@hangil/shared/billing/schemas';

export type HistoryRow = Order | ShownPeriod;

export const dateOf = (row: HistoryRow): string => ('code' in row ? row.createdAt : row.startsAt);

/** Orders, and the periods that had none, latest first. A period waits for the page that it falls on. */
export function historyRows(
  orders: Order[],
  periods: ShownPeriod[],
  hasMoreOrders: boolean,
): HistoryRow[] {
  const since = (hasMoreOrders && orders.at(-1)?.createdAt) || '';
  const unordered = periods.filter(({ orderId, startsAt }) => !orderId && startsAt >= since);
  return [...orders, ...unordered].toSorted((a, b) => dateOf(b).localeCompare(dateOf(a)));
}
