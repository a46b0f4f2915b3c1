import type { Order } from '@hangil/shared/billing/schemas';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PAYMENTS_PATH, PLANS_PATH, UPGRADE_PATH, withWish } from '../../../lib/plans-path';
import { useBillingWording } from '../use-billing-wording';
import { wayBackFrom } from '../way-back';
import { ClaimButton } from './order-actions';
import type { Stage } from './stage';

function againPath({ packageId, languages }: Order, next: string): string {
  if (!packageId) return withWish(UPGRADE_PATH, languages, next);
  return `${withWish(PLANS_PATH, languages, next)}&package=${packageId}`;
}

export function NextSteps({ order, stage }: { order: Order; stage: Stage }): ReactNode {
  const { t } = useBillingWording();
  const next = wayBackFrom(order.id);
  if (stage === 'paid')
    return (
      <>
        <Button variant="contained" size="large" component={Link} to={next}>
          {t(next === '/' ? 'order.study' : 'order.backToStudy')}
        </Button>
        <Button variant="outlined" component={Link} to={`/orders/${order.id}/receipt`}>
          {t('receipt.title')}
        </Button>
      </>
    );
  if (stage === 'claimed' || stage === 'review')
    return (
      <Button variant="outlined" component={Link} to={PAYMENTS_PATH}>
        {t('account.history')}
      </Button>
    );
  return (
    <>
      <Button variant="contained" size="large" component={Link} to={againPath(order, next)}>
        {t('order.again')}
      </Button>
      {stage === 'expired' && order.method === 'bank' && (
        <ClaimButton id={order.id} variant="outlined" />
      )}
    </>
  );
}
