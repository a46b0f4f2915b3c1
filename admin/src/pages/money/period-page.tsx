import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Details } from '../../components/details';
import { Facts } from '../../components/facts';
import { Page } from '../../components/page';
import { PageLink } from '../../components/page-link';
import { Panel, Panels } from '../../components/panel';
import { resourcePath, useListOf } from '../../generator/places';
import { useWording } from '../../providers/wording';
import { Goods, Languages, type Period, PeriodState } from '../../resources/money/labels';
import { DecisionButton } from './decision';
import { OrderPayments } from './order-payments';
import { CancelPlan, ExtendPlan } from './period-decisions';

function PeriodActions({ period }: { period: Period }): ReactNode {
  const { t } = useWording();
  const { userId, languages, orderId, endsAt, state } = period;
  return (
    <>
      {/* A trial has no prices to extend it by. */}
      {!orderId && (
        <Button
          variant="contained"
          component={Link}
          to={`${resourcePath('user-subscriptions')}/create`}
          state={{ record: { userId, languages } }}
        >
          {t('resources.user-subscriptions.create')}
        </Button>
      )}
      {orderId && endsAt && (
        <DecisionButton name="extend" variant="contained">
          {(closing) => <ExtendPlan {...closing} period={period} />}
        </DecisionButton>
      )}
      {state !== 'ended' && (
        <DecisionButton name="cancelPlan">
          {(closing) => <CancelPlan {...closing} period={period} />}
        </DecisionButton>
      )}
    </>
  );
}

export function PeriodPage({ record: period }: { record: Period }): ReactNode {
  const { t, common, formatMoney, formatDateTime } = useWording();
  const { learner, orderId, endsAt, amount } = period;
  return (
    <Page
      title={learner?.name ?? t('teaching.deletedUser')}
      back={useListOf('user-subscriptions')}
      intro={
        <Facts>
          <PeriodState period={period} />
          <span>{learner?.email}</span>
        </Facts>
      }
      actions={learner && <PeriodActions period={period} />}
    >
      <Panels>
        <Panel title={t('fields.subscription')}>
          <Details
            rows={[
              ['fields.packageId', <Goods key="goods" {...period} />],
              ['fields.languages', <Languages key="languages" languages={period.languages} />],
              ['fields.startsAt', formatDateTime(period.startsAt)],
              ['fields.endsAt', endsAt ? formatDateTime(endsAt) : common.packageTypes.forever],
              ['fields.method', common.paymentMethods[period.method]],
              ['fields.amount', orderId && formatMoney(amount)],
              [
                'fields.order',
                orderId && (
                  <PageLink name="orders" id={orderId}>
                    {t('money.openOrder')}
                  </PageLink>
                ),
              ],
              ['fields.note', period.note],
            ]}
          />
        </Panel>
        {orderId && (
          <Panel title={t('resources.payments.name')}>
            <OrderPayments orderId={orderId} />
          </Panel>
        )}
      </Panels>
    </Page>
  );
}
