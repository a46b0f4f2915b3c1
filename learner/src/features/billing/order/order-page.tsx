import { type ReactNode, useEffect } from 'react';
import { refreshAccess } from '../queries';
import { AwaitingPayment } from './awaiting-payment';
import { OrderLoader } from './order-loader';
import { Outcome } from './outcome';
import { stageOf } from './stage';
import type { WatchedOrder } from './use-order';

function OrderView({ order, now }: { order: WatchedOrder; now: number }): ReactNode {
  const stage = stageOf(order);
  useEffect(() => {
    if (stage === 'paid' || stage === 'revoked') void refreshAccess();
  }, [stage]);
  if (stage === 'pending') return <AwaitingPayment order={order} now={now} />;
  return <Outcome key={stage} order={order} stage={stage} />;
}

export function OrderPage(): ReactNode {
  return <OrderLoader>{(order, now) => <OrderView order={order} now={now} />}</OrderLoader>;
}
