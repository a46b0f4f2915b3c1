import type { Order } from '@hangil/shared/billing/schemas';
import PrintRounded from '@mui/icons-material/PrintRounded';
import { Box, Button, GlobalStyles, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { BackLink } from '../../../components/back-link';
import { Page } from '../../../components/page';
import { useAuth } from '../../../lib/auth';
import { phoneOf } from '../../../lib/phone';
import { PAYMENTS_PATH } from '../../../lib/plans-path';
import { useBrand, useSite } from '../../../lib/site';
import { card } from '../layout';
import { useBillingWording } from '../use-billing-wording';
import { OrderLines } from './order-lines';
import { OrderLoader } from './order-loader';

/** Only the receipt reaches the paper, in black on white whatever the theme. */
const onPaper = {
  '@media print': {
    'html, body': { background: '#fff !important', colorScheme: 'light' },
    body: { visibility: 'hidden' },
    '#root > *': { minHeight: '0 !important' },
    '#receipt': { visibility: 'visible', position: 'absolute', inset: '0 0 auto', border: 0 },
    '#receipt, #receipt *': { color: '#000 !important', background: 'none !important' },
  },
} as const;

function Receipt({ order }: { order: Order }): ReactNode {
  const { t, app, formatTime } = useBillingWording();
  const { user } = useAuth();
  const { name } = useBrand();
  const { phone, email } = useSite().contact;
  if (!order.paidAt) return <Navigate replace to={`/orders/${order.id}`} />;
  return (
    <Page width={680}>
      <GlobalStyles styles={onPaper} />
      <BackLink to={PAYMENTS_PATH}>{t('account.history')}</BackLink>
      <Paper id="receipt" component="article" sx={{ ...card, mt: 1 }}>
        <Box sx={{ pb: 2, borderBottom: 1, borderColor: 'divider' }}>
          <Typography variant="h3" component="p">
            {name}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {[phone && phoneOf(phone).shown, email].filter(Boolean).join(' · ')}
          </Typography>
        </Box>
        <Typography variant="h1">{t('receipt.title')}</Typography>
        <OrderLines
          order={order}
          first={[
            [t('receipt.learner'), user?.name],
            [app('auth.email'), user?.email],
            [t('receipt.paidAt'), formatTime(order.paidAt)],
          ]}
        />
        {order.revoked && <Typography>{t('stages.revoked.text')}</Typography>}
        <Typography variant="body2" color="textSecondary">
          {t('receipt.notInvoice')}
        </Typography>
      </Paper>
      <Button
        variant="contained"
        startIcon={<PrintRounded />}
        onClick={() => window.print()}
        sx={{ mt: 2, width: { xs: 1, sm: 'auto' }, displayPrint: 'none' }}
      >
        {t('receipt.print')}
      </Button>
    </Page>
  );
}

export function ReceiptPage(): ReactNode {
  return <OrderLoader>{(order) => <Receipt order={order} />}</OrderLoader>;
}
