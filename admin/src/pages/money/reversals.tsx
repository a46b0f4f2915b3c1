import { DISPUTE_STATES, type DisputeState } from '@hangil/shared/billing/constants';
import { paysItsOrder } from '@hangil/shared/billing/settling';
import { Alert } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { SelectField } from '../../components/select-field';
import { VND, WholeField } from '../../generator/inputs/whole-input';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import type { Payment } from '../../resources/money/labels';
import { type Closing, Decision } from './decision';

type ReversalProps = Closing & { payment: Payment };

const REVERSAL = 'PUT /admin/payments/{id}/reversal';

/** What the learner loses, if `all` of the money goes back or only a part. */
function Consequence({ payment, all }: { payment: Payment; all: boolean }): ReactNode {
  const { t } = useWording();
  const { order } = payment;
  const kind = !paysItsOrder(payment) || !order ? 'paidNothing' : all ? 'removes' : 'keeps';
  return (
    <Alert role="note" severity={kind === 'removes' ? 'warning' : 'info'}>
      {t(`money.reversal.${kind}`, { code: order?.code ?? '' })}
    </Alert>
  );
}

export function RecordRefund({ payment, onClose }: ReversalProps): ReactNode {
  const { t, formatMoney } = useWording();
  const { id, amount } = payment;
  // Of money that paid an order and more, it is usually the extra that goes back.
  const extra = payment.status === 'applied' && payment.order ? amount - payment.order.amount : 0;
  const [total, setTotal] = useState<number | null>(extra > payment.refunded ? extra : amount);
  const refunded = total ?? 0;
  return (
    <Decision
      harmful
      name="refund"
      onClose={onClose}
      incomplete={!refunded}
      send={(note) => api(REVERSAL, { params: { id }, body: { refunded, note } })}
    >
      {(errorOf) => (
        <>
          <WholeField
            required
            unit={VND}
            label={t('money.refundTotal')}
            hint={t('money.refundSoFar', {
              refunded: formatMoney(payment.refunded),
              amount: formatMoney(amount),
            })}
            bound={{ value: total, onChange: setTotal, error: errorOf('refunded') }}
          />
          <Consequence payment={payment} all={refunded >= amount} />
        </>
      )}
    </Decision>
  );
}

export function RecordDispute({ payment, onClose }: ReversalProps): ReactNode {
  const { t, common } = useWording();
  // A dispute that is closed never opens again.
  const states = DISPUTE_STATES.slice(
    payment.dispute ? DISPUTE_STATES.indexOf(payment.dispute) + 1 : 0,
  );
  const [dispute, setDispute] = useState<DisputeState>(states[0] ?? 'lost');
  return (
    <Decision
      name="dispute"
      harmful={dispute === 'lost'}
      onClose={onClose}
      send={(note) => api(REVERSAL, { params: { id: payment.id }, body: { dispute, note } })}
    >
      {() => (
        <>
          <SelectField
            label={t('fields.dispute')}
            value={dispute}
            options={states.map((state) => [state, common.disputeStates[state]] as const)}
            onChange={setDispute}
          />
          <Consequence payment={payment} all={dispute === 'lost'} />
        </>
      )}
    </Decision>
  );
}
