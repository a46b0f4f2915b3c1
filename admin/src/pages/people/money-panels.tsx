import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PageLink } from '../../components/page-link';
import { Panel } from '../../components/panel';
import type { StoredRow } from '../../generator/definition';
import { resourcePath } from '../../generator/places';
import { dataProvider } from '../../providers/data-provider';
import { useWording } from '../../providers/wording';
import {
  Goods,
  Languages,
  Money,
  type Order,
  OrderStatus,
  type Payment,
  PaymentStatus,
  type Period,
  PeriodEnd,
  PeriodState,
} from '../../resources/money/labels';
import type { User } from '../../resources/people/labels';
import { type Paging, ShortList } from './short-list';

/** The learner's records of a resource, latest first by `field`. */
function recordsOf<Row extends StoredRow>(
  name: string,
  userId: string,
  field: string,
): { queryKey: string[]; load: (paging: Paging) => Promise<{ items: Row[]; total: number }> } {
  return {
    queryKey: [name, 'learner', userId],
    async load(pagination) {
      const { data, total = 0 } = await dataProvider.getList<Row>(name, {
        filter: { userId },
        sort: { field, order: 'DESC' },
        pagination,
      });
      return { items: data, total };
    },
  };
}

export function PlanPanel({ user }: { user: User }): ReactNode {
  const { t, formatDate } = useWording();
  const languages = user.subscription?.languages ?? [user.learningLanguage];
  return (
    <Panel title={t('fields.subscription')}>
      <ShortList
        {...recordsOf<Period>('user-subscriptions', user.id, 'startsAt')}
        label={t('fields.subscription')}
        empty={t(user.invitation ? 'people.trialAwaits' : 'people.noPlan')}
        title={(period) => (
          <PageLink name="user-subscriptions" id={period.id}>
            <Goods {...period} />
          </PageLink>
        )}
        facts={(period) => (
          <>
            <PeriodState period={period} />
            <span>
              <Languages languages={period.languages} />
            </span>
            <span>
              {formatDate(period.startsAt)} – <PeriodEnd endsAt={period.endsAt} />
            </span>
          </>
        )}
      />
      <Button
        variant={user.invitation ? 'outlined' : 'contained'}
        component={Link}
        to={`${resourcePath('user-subscriptions')}/create`}
        state={{ record: { userId: user.id, languages } }}
        sx={{ alignSelf: 'flex-start' }}
      >
        {t('resources.user-subscriptions.create')}
      </Button>
    </Panel>
  );
}

export function PaymentsPanel({ userId }: { userId: string }): ReactNode {
  const { t, common, formatDateTime } = useWording();
  return (
    <>
      <Panel title={t('resources.orders.name')}>
        <ShortList
          {...recordsOf<Order>('orders', userId, 'createdAt')}
          label={t('resources.orders.name')}
          empty={t('people.noOrders')}
          title={({ id, code }) => (
            <PageLink name="orders" id={id}>
              {code}
            </PageLink>
          )}
          facts={(order) => (
            <>
              <OrderStatus order={order} />
              <Money amount={order.amount} />
              <span>{formatDateTime(order.createdAt)}</span>
            </>
          )}
        />
      </Panel>
      <Panel title={t('resources.payments.name')}>
        <ShortList
          {...recordsOf<Payment>('payments', userId, 'receivedAt')}
          label={t('resources.payments.name')}
          empty={t('people.noPayments')}
          title={({ id, amount }) => (
            <PageLink name="payments" id={id}>
              <Money amount={amount} />
            </PageLink>
          )}
          facts={(payment) => (
            <>
              <PaymentStatus payment={payment} />
              <span>{common.paymentMethods[payment.method]}</span>
              <span>{formatDateTime(payment.receivedAt)}</span>
            </>
          )}
        />
      </Panel>
    </>
  );
}
