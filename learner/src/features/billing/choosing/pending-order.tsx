import type { Order } from '@hangil/shared/billing/schemas';
import { Box, Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { BaseSyntheticEvent, ReactNode } from 'react';
import { Link } from 'react-router';
import { Callout } from '../../../components/callout';
import { Dialog } from '../../../components/dialog';
import { pendingQuery } from '../queries';
import { useBillingWording } from '../use-billing-wording';
import { rememberWayBack, useWish } from '../way-back';

function OpenOrder({ id, variant }: { id: string; variant?: 'contained' }): ReactNode {
  const { t } = useBillingWording();
  const { next } = useWish();
  return (
    <Button
      variant={variant}
      component={Link}
      to={`/orders/${id}`}
      onClick={() => rememberWayBack(id, next)}
    >
      {t('pending.open')}
    </Button>
  );
}

function Waiting({ order }: { order: Order }): ReactNode {
  const { t, nameOf, formatMoney } = useBillingWording();
  const sent = order.claimedAt !== null || order.inReview > 0;
  return t(sent ? 'pending.sent' : 'pending.unpaid', {
    name: nameOf(order),
    amount: formatMoney(order.amount),
  });
}

export function PendingOrderNotice(): ReactNode {
  const { data: order } = useQuery(pendingQuery);
  return (
    order && (
      <Box sx={{ mb: 2.5 }}>
        <Callout tone="info" actions={<OpenOrder id={order.id} />}>
          <Waiting order={order} />
        </Callout>
      </Box>
    )
  );
}

interface Props {
  order: Order;
  onOrderAnyway: (event: BaseSyntheticEvent) => void;
  onClose: () => void;
}

/** Keeps a learner from paying for the same thing twice. */
export function PendingOrderDialog({ order, onOrderAnyway, onClose }: Props): ReactNode {
  const { t } = useBillingWording();
  return (
    <Dialog
      title={t('pending.title')}
      onClose={onClose}
      actions={
        <>
          <Button variant="outlined" onClick={onOrderAnyway}>
            {t('pending.another')}
          </Button>
          <OpenOrder id={order.id} variant="contained" />
        </>
      }
    >
      <Typography>
        <Waiting order={order} />
      </Typography>
    </Dialog>
  );
}
