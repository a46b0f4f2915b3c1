import { orderStatusName } from '@hangil/shared/billing/settling';
import { type ReactNode, useState } from 'react';
import { useGetOne } from 'react-admin';
import { RecordPicker } from '../../components/record-picker';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import type { Order, Payment } from '../../resources/money/labels';
import { Balance } from './balance';
import { type Closing, Decision } from './decision';

export function ApplyPayment({ payment, onClose }: Closing & { payment: Payment }): ReactNode {
  const { t, common, formatMoney } = useWording();
  const named = payment.order?.status === 'paid' ? undefined : payment.order?.id;
  const [orderId, setOrderId] = useState(named ?? '');
  const { data: order } = useGetOne<Order>('orders', { id: orderId }, { enabled: orderId !== '' });
  return (
    <Decision
      name="apply"
      onClose={onClose}
      incomplete={!order}
      send={(note) =>
        api('POST /admin/payments/{id}/apply', {
          params: { id: payment.id },
          body: { orderId, note },
        })
      }
    >
      {(errorOf) => (
        <>
          <RecordPicker<Order>
            required
            resource="orders"
            suggest={{ status: 'pending' }}
            label={t('fields.order')}
            error={Boolean(errorOf('orderId'))}
            helperText={errorOf('orderId')?.message ?? t('resources.orders.search')}
            labelOf={({ code, amount, learner, ...state }) =>
              [code, formatMoney(amount), learner?.name, orderStatusName(common, state)]
                .filter(Boolean)
                .join(' · ')
            }
            unfit={({ status }) => status === 'paid'}
            value={orderId}
            onChange={setOrderId}
          />
          {order && <Balance due={order.amount} received={payment.amount} />}
        </>
      )}
    </Decision>
  );
}
