import { paymentsToUse } from '@hangil/shared/billing/settling';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { Details } from '../../components/details';
import { Facts } from '../../components/facts';
import { Page } from '../../components/page';
import { Panel, Panels } from '../../components/panel';
import { useListOf } from '../../generator/places';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import {
  Goods,
  Languages,
  Learner,
  Money,
  type Order,
  OrderStatus,
  PeriodEnd,
} from '../../resources/money/labels';
import { Balance } from './balance';
import { Decision, DecisionButton } from './decision';
import { OrderPayments, usePaymentsOf } from './order-payments';

/** The money that confirming would use, once its payments are known. */
function useReceived({ id, amount: due }: Order): number | undefined {
  const { data } = usePaymentsOf(id);
  const waiting = data?.filter(({ status, issue }) => status === 'review' && issue !== 'mismatch');
  return waiting && paymentsToUse(due, waiting).reduce((sum, { amount }) => sum + amount, 0);
}

function OrderActions({ order, received }: { order: Order; received?: number }): ReactNode {
  const params = { id: order.id };
  return (
    <>
      <DecisionButton name="confirm" variant="contained">
        {(closing) => (
          <Decision
            {...closing}
            name="confirm"
            incomplete={received === undefined}
            send={(note) => api('POST /admin/orders/{id}/confirm', { params, body: { note } })}
          >
            {() => received !== undefined && <Balance due={order.amount} received={received} />}
          </Decision>
        )}
      </DecisionButton>
      {order.status === 'pending' && (
        <DecisionButton name="cancelOrder">
          {(closing) => (
            <Decision
              {...closing}
              harmful
              name="cancelOrder"
              send={(note) => api('POST /admin/orders/{id}/cancel', { params, body: { note } })}
            />
          )}
        </DecisionButton>
      )}
    </>
  );
}

export function OrderPage({ record: order }: { record: Order }): ReactNode {
  const { t, common, formatDateTime } = useWording();
  const received = useReceived(order);
  const time = (instant: string | null): ReactNode => instant && formatDateTime(instant);
  const { status, claimedAt, payer, durationDays, period } = order;
  const open = status !== 'paid';
  return (
    <Page
      title={t('money.order', { code: order.code })}
      back={useListOf('orders')}
      intro={
        <Facts>
          <OrderStatus order={order} />
          <Money amount={order.amount} />
          <span>{common.paymentMethods[order.method]}</span>
        </Facts>
      }
      actions={open && <OrderActions order={order} received={received} />}
    >
      <Panels>
        {status === 'pending' && claimedAt && (
          <Alert role="note" severity="info">
            {t('money.claimNotice', { time: formatDateTime(claimedAt), code: order.code })}
          </Alert>
        )}
        {open && received ? <Balance due={order.amount} received={received} /> : null}
        {order.revoked && (
          <Alert role="note" severity="warning">
            {t('money.revoked')}
          </Alert>
        )}
        <Panel title={t('sections.details')}>
          <Details
            rows={[
              ['fields.learner', <Learner key="learner" learner={order.learner} />],
              ['money.payerName', payer?.accountName],
              ['money.payerAccount', payer?.account],
              ['fields.packageId', <Goods key="goods" {...order} />],
              ['fields.durationDays', durationDays && t('money.days', { count: durationDays })],
              ['fields.languages', <Languages key="languages" languages={order.languages} />],
              ['fields.createdAt', time(order.createdAt)],
              ['money.openUntil', status === 'pending' && time(order.expiresAt)],
              ['money.paidAt', time(order.paidAt)],
              ['fields.endsAt', period && <PeriodEnd endsAt={period.endsAt} />],
              ['money.refunded', order.refunded > 0 && <Money amount={order.refunded} />],
              ['fields.note', order.note],
            ]}
          />
        </Panel>
        <Panel title={t('resources.payments.name')}>
          <OrderPayments orderId={order.id} />
        </Panel>
      </Panels>
    </Page>
  );
}
