import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList, type UseGetListHookValue } from 'react-admin';
import { Facts } from '../../components/facts';
import { PageLink } from '../../components/page-link';
import { RowList } from '../../components/row-list';
import { Failed, Loading } from '../../components/states';
import { useWording } from '../../providers/wording';
import { Money, type Payment, PaymentStatus } from '../../resources/money/labels';

export function usePaymentsOf(orderId: string): UseGetListHookValue<Payment> {
  return useGetList<Payment>('payments', {
    filter: { orderId },
    sort: { field: 'id', order: 'ASC' },
    pagination: { page: 1, perPage: 1000 },
  });
}

export function OrderPayments({ orderId }: { orderId: string }): ReactNode {
  const { t, common, formatDateTime } = useWording();
  const { data, error, refetch } = usePaymentsOf(orderId);
  if (error) {
    return <Failed title={t('resources.payments.loadFailed')} error={error} retry={refetch} />;
  }
  if (!data) return <Loading />;
  if (data.length === 0)
    return <Typography color="textSecondary">{t('money.noPayments')}</Typography>;
  return (
    <RowList label={t('resources.payments.name')}>
      {data.map((payment) => (
        <Box
          component="li"
          key={payment.id}
          sx={{ pb: 1.5, '& > a': { display: 'block', py: 1.25 } }}
        >
          <PageLink name="payments" id={payment.id}>
            <Money amount={payment.amount} />
          </PageLink>
          <Facts>
            <PaymentStatus payment={payment} />
            <span>{payment.issue && common.paymentIssues[payment.issue]}</span>
            <span>{formatDateTime(payment.receivedAt)}</span>
          </Facts>
        </Box>
      ))}
    </RowList>
  );
}
