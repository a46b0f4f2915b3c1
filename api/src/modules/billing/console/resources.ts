import { PAYMENT_SOURCES } from '@hangil/shared/billing/constants';
import type { Resources } from '@hangil/shared/resources';
import { listRows } from '../../../platform/database/list';
import { presentStamps } from '../../../platform/database/model';
import type { ResourceService } from '../../../platform/resource-service';
import { withinDays } from '../../settings/list-service';
import { Order, type OrderRow } from '../order-model';
import { expireOrders } from '../order-service';
import { Payment, type PaymentRow } from '../payment-model';
import { orderPresenter } from '../presenter';
import { tells } from '../same-money';
import { byTextOrLearner, learnersOf } from './people';
import { orderColumns, paymentColumns } from './sheets';

// Neither can be made, edited or deleted by hand. They change only by the actions of `review-service`.

export const ordersResource: ResourceService<Resources['orders'], OrderRow> = {
  async list({ q, claimed, from, to, ...filter }, slice, ctx) {
    await expireOrders(ctx);
    const waiting = claimed && { status: 'pending', claimedAt: { $exists: true } };
    const createdAt = await withinDays(ctx, { from, to });
    return listRows(
      Order,
      { ...filter, createdAt, ...waiting, ...(await byTextOrLearner(q)) },
      slice,
    );
  },
  find: (id) => Order.findById(id).lean(),
  columns: orderColumns,
  async present(_ctx, orders) {
    const [show, learnerOf] = [await orderPresenter(orders), await learnersOf(orders)];
    return orders.map((order) => ({
      ...show(order),
      ...presentStamps(order),
      userId: order.userId.toString(),
      learner: learnerOf(order),
      note: order.note,
    }));
  },
};

export const paymentsResource: ResourceService<Resources['payments'], PaymentRow> = {
  async list({ q, from, to, ...filter }, slice, ctx) {
    const receivedAt = await withinDays(ctx, { from, to });
    return listRows(Payment, { ...filter, receivedAt, ...(await byTextOrLearner(q)) }, slice);
  },
  find: (id) => Payment.findById(id).lean(),
  columns: paymentColumns,
  async present(_ctx, payments) {
    const orders = await Order.find({
      _id: { $in: payments.flatMap(({ orderId }) => orderId ?? []) },
    }).lean();
    const byId = new Map(
      orders.map(({ _id, code, amount, status, revoked = false }) => [
        _id.toString(),
        { id: _id.toString(), code, amount, status, revoked },
      ]),
    );
    const learnerOf = await learnersOf(payments);
    return payments.map((payment) => ({
      ...presentStamps(payment),
      amount: payment.amount,
      method: payment.method,
      sources: PAYMENT_SOURCES.filter((source) => tells(payment, source)),
      status: payment.status,
      issue: payment.issue ?? null,
      receivedAt: payment.receivedAt.toISOString(),
      reference: payment.reference,
      content: payment.content,
      order: byId.get(String(payment.orderId)) ?? null,
      learner: learnerOf(payment),
      refunded: payment.refunded,
      dispute: payment.dispute ?? null,
      note: payment.note,
    }));
  },
};
