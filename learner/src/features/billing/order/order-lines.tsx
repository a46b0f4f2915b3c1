import type { Order } from '@hangil/shared/billing/schemas';
import type { ReactNode } from 'react';
import { type Line, Lines } from '../lines';
import { useBillingWording } from '../use-billing-wording';

export function OrderLines({ order, first = [] }: { order: Order; first?: Line[] }): ReactNode {
  const { t, app, common, nameOf, listLanguages, formatDate, formatEnd, formatMoney } =
    useBillingWording();
  const { period, refunded } = order;
  return (
    <Lines
      lines={[
        ...first,
        [t('order.code'), order.code],
        [t('description'), nameOf(order)],
        [app('plan.languages'), listLanguages(order.languages)],
        [t('starts'), period && formatDate(period.startsAt)],
        [app('plan.endDate'), period && formatEnd(period.endsAt)],
        [t('method'), common.paymentMethods[order.method]],
        [t('refunded'), refunded > 0 && formatMoney(refunded)],
      ]}
      total={[t('total'), formatMoney(order.amount)]}
    />
  );
}
