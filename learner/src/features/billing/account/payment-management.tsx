import { Box, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MoreButton } from '../../../components/more-button';
import { RowList } from '../../../components/row-list';
import { Pending } from '../../../components/states';
import { api } from '../../../lib/api';
import { isRunning } from '../../../lib/plans-path';
import { usePages } from '../../../lib/use-pages';
import { stack } from '../layout';
import { BILLING_KEY, planQuery, refreshBilling } from '../queries';
import { useBillingWording } from '../use-billing-wording';
import { CurrentPlan } from './current-plan';
import { HistoryItem } from './history-item';
import { historyRows } from './history-rows';

export function PaymentManagement(): ReactNode {
  const { t } = useBillingWording();
  const { data: plan, error: planError, dataUpdatedAt: now } = useQuery(planQuery);
  const { items: orders, list } = usePages([BILLING_KEY, 'orders'], (page) =>
    api('GET /orders', { query: { page } }),
  );
  const error = planError ?? list.error;
  if (!plan || !orders)
    return <Pending title={t('account.failed')} error={error} retry={refreshBilling} />;

  const { subscription, periods } = plan;
  const toCome = periods.filter(({ endsAt }) => !endsAt || Date.parse(endsAt) > now);
  const rows = historyRows(orders, periods, list.hasNextPage);
  return (
    <Box sx={{ ...stack, gap: 3 }}>
      <CurrentPlan subscription={subscription} periods={isRunning(subscription) ? toCome : []} />
      <section aria-label={t('account.history')}>
        <Typography variant="h2" sx={{ mb: 1.25 }}>
          {t('account.history')}
        </Typography>
        {rows.length === 0 ? (
          <Typography color="textSecondary">{t('account.empty')}</Typography>
        ) : (
          <RowList>
            {rows.map((row) => (
              <HistoryItem key={row.id} row={row} now={now} />
            ))}
          </RowList>
        )}
        <MoreButton list={list} />
      </section>
    </Box>
  );
}
