import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Callout } from '../../../components/callout';
import { Page } from '../../../components/page';
import { formatDuration } from '../../../lib/duration';
import { card, stack } from '../layout';
import { useBillingWording } from '../use-billing-wording';
import { CancelButton, ClaimButton } from './order-actions';
import { OrderLines } from './order-lines';
import { QrCard } from './qr-card';
import { TransferDetails } from './transfer-details';
import type { WatchedOrder } from './use-order';

interface Props {
  order: WatchedOrder;
  now: number;
}

function TimeLeft({ expiresAt, now }: { expiresAt: string; now: number }): ReactNode {
  const { t, locale, formatTime } = useBillingWording();
  const minutes = Math.floor((Date.parse(expiresAt) - now) / 60_000);
  return (
    <Typography variant="body2" color="textSecondary" sx={{ textAlign: 'center' }}>
      {t('order.payBy', { time: formatTime(expiresAt) })}
      {minutes > 0 && ` ${t('order.left', { time: formatDuration(minutes * 60, locale) })}`}
    </Typography>
  );
}

export function AwaitingPayment({ order, now }: Props): ReactNode {
  const { t, nameOf, listLanguages, formatMoney } = useBillingWording();
  const { id, qr, transfer, payUrl, expiresAt } = order;
  return (
    <Page
      title={t(transfer ? (qr ? 'transfer.title' : 'transfer.walletTitle') : 'order.hostedTitle', {
        amount: formatMoney(order.amount),
      })}
      lead={`${nameOf(order)} · ${listLanguages(order.languages)}`}
      width={qr ? 880 : 560}
    >
      <Box
        sx={{
          ...stack,
          alignItems: 'start',
          ...(qr && { gridTemplateColumns: { sm: '1fr 1fr' } }),
        }}
      >
        {qr && <QrCard qr={qr} code={order.code} />}
        <Box sx={{ ...stack, gap: 1.5 }}>
          {transfer ? (
            <>
              <TransferDetails order={order} transfer={transfer} />
              <Callout tone="info">{t('transfer.exactly')}</Callout>
              <ClaimButton id={id} variant="contained" size="large" />
            </>
          ) : (
            <>
              <Paper sx={card}>
                <OrderLines order={order} />
              </Paper>
              <Callout tone={order.unanswered ? 'warning' : 'info'}>
                {t(order.unanswered ? 'order.unanswered' : 'order.hostedText')}
              </Callout>
              {payUrl && (
                <Button variant="contained" size="large" href={payUrl}>
                  {t('order.toProvider')}
                </Button>
              )}
            </>
          )}
          {expiresAt && <TimeLeft expiresAt={expiresAt} now={now} />}
          <CancelButton id={id} />
        </Box>
      </Box>
    </Page>
  );
}
