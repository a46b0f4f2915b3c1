import type { Order as ShownOrder, SalePackage, ShownPeriod } from '@hangil/shared/billing/schemas';
import { paysItsOrder } from '@hangil/shared/billing/settling';
import { vietQr } from '@hangil/shared/billing/viet-qr';
import { presentDescribed } from '../../platform/database/model';
import { type PackageRow, type PeriodRow, SubscriptionPeriod } from './model';
import { Order, type OrderRow } from './order-model';
import { Payment } from './payment-model';

const iso = (time: Date | null | undefined): string | null => time?.toISOString() ?? null;

export function presentPackage(row: PackageRow): SalePackage {
  return {
    ...presentDescribed(row),
    type: row.type,
    durationDays: row.durationDays,
    price: row.price,
    extraLanguagePrice: row.extraLanguagePrice,
  };
}

/** Loads the orders behind these periods in one query, and returns a look-up. */
export async function ordersOfPeriods(
  periods: readonly PeriodRow[],
): Promise<(period: PeriodRow) => OrderRow | undefined> {
  const orders = await Order.find({
    _id: { $in: periods.flatMap(({ orderId }) => orderId ?? []) },
  }).lean();
  const byId = new Map(orders.map((order) => [order._id.toString(), order]));
  return ({ orderId }) => byId.get(String(orderId));
}

export function presentPeriod(period: PeriodRow, order: OrderRow | undefined): ShownPeriod {
  return {
    id: period._id.toString(),
    orderId: period.orderId?.toString() ?? null,
    name: order?.name ?? '',
    translations: { name: order?.translations ?? {} },
    languages: period.languages,
    method: period.method,
    startsAt: period.startsAt.toISOString(),
    endsAt: iso(period.endsAt),
  };
}

/** How to pay it, while it can be paid. */
export function presentWayToPay({
  status,
  transfer,
  amount,
  payUrl,
}: OrderRow): Pick<ShownOrder, 'transfer' | 'qr' | 'payUrl'> {
  if (status !== 'pending') return {};
  if (!transfer) return { payUrl };
  const { bankBin, ...shown } = transfer;
  return { transfer: shown, qr: bankBin && vietQr({ ...shown, bankBin, amount }) };
}

/** Loads what these orders bought and were paid, and returns how to show one. */
export async function orderPresenter(
  orders: readonly OrderRow[],
): Promise<(order: OrderRow) => ShownOrder> {
  const theirs = { orderId: { $in: orders.map(({ _id }) => _id) } };
  const periods = await SubscriptionPeriod.find({
    ...theirs,
    userId: { $in: orders.map(({ userId }) => userId) },
  }).lean();
  const payments = await Payment.find(theirs).lean();
  return (order) => {
    const period = periods.find(({ orderId }) => orderId?.equals(order._id));
    const own = payments.filter(({ orderId }) => orderId?.equals(order._id));
    return {
      id: order._id.toString(),
      code: order.code,
      kind: order.kind,
      packageId: order.packageId?.toString() ?? null,
      name: order.name,
      translations: { name: order.translations },
      durationDays: order.terms?.days ?? null,
      languages: order.languages,
      method: order.method,
      amount: order.amount,
      status: order.status,
      payer: order.payer ?? null,
      createdAt: order.createdAt.toISOString(),
      expiresAt: order.status === 'pending' ? iso(order.expiresAt) : null,
      claimedAt: iso(order.claimedAt),
      paidAt: iso(order.paidAt),
      period: period
        ? { startsAt: period.startsAt.toISOString(), endsAt: iso(period.endsAt) }
        : null,
      inReview: own
        .filter((payment) => payment.status === 'review' && !paysItsOrder(payment))
        .reduce((sum, { amount, refunded }) => sum + amount - refunded, 0),
      refunded: own.reduce((sum, { refunded }) => sum + refunded, 0),
      revoked: order.revoked ?? false,
    };
  };
}

export const presentOrder = async (order: OrderRow): Promise<ShownOrder> => ({
  ...(await orderPresenter([order]))(order),
  ...presentWayToPay(order),
});
