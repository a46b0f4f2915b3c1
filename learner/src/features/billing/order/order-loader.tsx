import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { Notice, Pending } from '../../../components/states';
import { PAYMENTS_PATH } from '../../../lib/plans-path';
import { isMissing } from '../../../lib/query-client';
import { useBillingWording } from '../use-billing-wording';
import { useOrder, type WatchedOrder } from './use-order';

interface Props {
  children: (order: WatchedOrder, fetchedAt: number) => ReactNode;
}

export function OrderLoader({ children }: Props): ReactNode {
  const { t } = useBillingWording();
  const { data: order, dataUpdatedAt, error, refetch } = useOrder(useParams().orderId ?? '');
  if (order) return children(order, dataUpdatedAt);

  if (!isMissing(error))
    return <Pending heading="h1" title={t('order.failed')} error={error} retry={refetch} />;
  return (
    <Notice
      heading="h1"
      icon={<SearchOffRounded />}
      title={t('order.missing')}
      text={t('order.missingText')}
    >
      <Button variant="contained" component={Link} to={PAYMENTS_PATH}>
        {t('account.history')}
      </Button>
    </Notice>
  );
}
