import type { Language } from '@hangil/shared/language/languages';
import type { RecordOf } from '@hangil/shared/resources';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { type Named, shownName } from '../../providers/translated';
import { useWording } from '../../providers/wording';

export type Order = RecordOf<'orders'>;
export type Payment = RecordOf<'payments'>;
export type Period = RecordOf<'user-subscriptions'>;

export function Money({ amount }: { amount: number }): ReactNode {
  const { formatMoney } = useWording();
  return <span style={{ whiteSpace: 'nowrap' }}>{formatMoney(amount)}</span>;
}

export function Languages({ languages }: { languages: Language[] }): ReactNode {
  const { common } = useWording();
  return languages.map((language) => common.languages[language]).join(', ');
}

export function Learner({ learner }: Pick<Order, 'learner'>): ReactNode {
  const { t } = useWording();
  if (!learner) return t('teaching.deletedUser');
  return (
    <Box component="span" sx={{ display: 'grid', overflowWrap: 'anywhere' }}>
      <span>
        <UserText>{learner.name}</UserText>
      </span>
      {learner.email !== learner.name && (
        <Box component="span" sx={{ fontSize: '0.8125rem', fontWeight: 400 }}>
          {learner.email}
        </Box>
      )}
    </Box>
  );
}

/** An upgrade and a trial have no package, and so no name. */
export function Goods({ method, ...sold }: Named & Pick<Order, 'method'>): ReactNode {
  const { t, common } = useWording();
  if (sold.name) return <UserText>{shownName(sold)}</UserText>;
  return method === 'user_register' ? common.packageTypes.trial : t('money.upgrade');
}

const ORDER_TONES = {
  pending: 'info',
  paid: 'success',
  unpaid: 'error',
  cancelled: 'neutral',
  expired: 'neutral',
} as const;

export function OrderStatus({ order }: { order: Order }): ReactNode {
  const { t, common } = useWording();
  const { status, claimedAt, revoked } = order;
  if (revoked) return <Tag tone="error">{common.paymentStatuses.refunded}</Tag>;
  if (status === 'pending' && claimedAt) return <Tag tone="warning">{t('money.claimed')}</Tag>;
  return <Tag tone={ORDER_TONES[status]}>{common.orderStatuses[status]}</Tag>;
}

const PAYMENT_TONES = {
  applied: 'success',
  review: 'warning',
  dismissed: 'neutral',
  refunded: 'error',
} as const;

export function PaymentStatus({ payment: { status, dispute } }: { payment: Payment }): ReactNode {
  const { t, common } = useWording();
  if (dispute === 'open') return <Tag tone="error">{t('money.disputed')}</Tag>;
  return <Tag tone={PAYMENT_TONES[status]}>{common.paymentStatuses[status]}</Tag>;
}

const PERIOD_TONES = { running: 'success', waiting: 'info', ended: 'neutral' } as const;

export function PeriodState({ period: { state, cancelled } }: { period: Period }): ReactNode {
  const { t, common } = useWording();
  if (cancelled && state !== 'ended') return <Tag tone="warning">{t('money.cancelledAtEnd')}</Tag>;
  return <Tag tone={PERIOD_TONES[state]}>{common.periodStates[state]}</Tag>;
}

export function PeriodEnd({ endsAt }: Pick<Period, 'endsAt'>): ReactNode {
  const { common, formatDate } = useWording();
  return endsAt ? <time dateTime={endsAt}>{formatDate(endsAt)}</time> : common.packageTypes.forever;
}
