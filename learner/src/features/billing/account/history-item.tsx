import type { Order } from '@hangil/shared/billing/schemas';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Tag } from '../../../components/tag';
import { stageOf } from '../order/stage';
import { useBillingWording } from '../use-billing-wording';
import { dateOf, type HistoryRow } from './history-rows';

const TONES = {
  paid: 'success',
  pending: 'info',
  claimed: 'info',
  review: 'warning',
  unpaid: 'error',
  revoked: 'warning',
  cancelled: undefined,
  expired: undefined,
} as const;

function OrderStatus({ order }: { order: Order }): ReactNode {
  const { t, common } = useBillingWording();
  const stage = stageOf(order);
  return (
    <Tag tone={TONES[stage]}>
      {stage === 'review' || stage === 'revoked'
        ? t(`account.${stage}`)
        : common.orderStatuses[order.status]}
    </Tag>
  );
}

function OrderLink({ order }: { order: Order }): ReactNode {
  const { t } = useBillingWording();
  const toPay = stageOf(order) === 'pending';
  return (
    <Button
      variant={toPay ? 'contained' : 'text'}
      component={Link}
      to={`/orders/${order.id}${order.paidAt ? '/receipt' : ''}`}
      sx={toPay ? { mt: 1.25 } : { ml: -2, mb: -1 }}
    >
      {t(order.paidAt ? 'receipt.title' : toPay ? 'account.resume' : 'pending.open')}
    </Button>
  );
}

export function HistoryItem({ row, now }: { row: HistoryRow; now: number }): ReactNode {
  const { t, app, common, nameOf, listLanguages, formatDate, formatEnd, formatMoney } =
    useBillingWording();
  const order = 'code' in row ? row : undefined;
  const period = 'code' in row ? row.period : row;
  const ended = period?.endsAt && Date.parse(period.endsAt) <= now;
  const facts = [
    [t('account.date'), formatDate(dateOf(row))],
    [app('plan.endDate'), period ? formatEnd(period.endsAt) : '—'],
    [t('method'), common.paymentMethods[row.method]],
    [t('amount'), formatMoney(order?.amount ?? 0)],
    ...(order?.refunded ? [[t('refunded'), formatMoney(order.refunded)]] : []),
  ];
  return (
    <Box component="li" sx={{ p: 2 }}>
      <Box sx={{ display: 'flex', alignItems: 'start', gap: 1, '& > span': { flex: 'none' } }}>
        <Typography sx={{ flex: 1, fontWeight: 800 }}>
          {nameOf(row)} · {listLanguages(row.languages)}
        </Typography>
        {order ? (
          <OrderStatus order={order} />
        ) : (
          <Tag tone={ended ? undefined : 'success'}>
            {common.subscriptionStatuses[ended ? 'expired' : 'active']}
          </Tag>
        )}
      </Box>
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' },
          gap: 1,
          mt: 1,
          mb: 0,
        }}
      >
        {facts.map(([label, value]) => (
          <div key={label}>
            <Typography component="dt" variant="body2" color="textSecondary">
              {label}
            </Typography>
            <Typography component="dd" variant="body2" sx={{ fontWeight: 700 }}>
              {value}
            </Typography>
          </div>
        ))}
      </Box>
      {order && <OrderLink order={order} />}
    </Box>
  );
}
