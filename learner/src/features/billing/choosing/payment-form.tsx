import { CARD_KINDS, type OrderMethod } from '@hangil/shared/billing/constants';
import type { MethodOffer, Paying } from '@hangil/shared/billing/contract';
import type { Order } from '@hangil/shared/billing/schemas';
import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type BaseSyntheticEvent, type ReactNode, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { Choices } from '../../../components/choices';
import { Form } from '../../../components/form/form';
import { TextField } from '../../../components/form/text-field';
import { useServerForm } from '../../../lib/form';
import { pendingQuery, refreshBilling } from '../queries';
import { useBillingWording } from '../use-billing-wording';
import { rememberWayBack, useWish } from '../way-back';
import { payerFor, payerSchema } from './payer';
import { PendingOrderDialog } from './pending-order';

export interface Purchase {
  amount: number;
  place: (paying: Paying) => Promise<Order>;
}

export interface PaymentProps {
  /** Undefined while something is still to be chosen. */
  purchase: Purchase | undefined;
  onIncomplete?: () => void;
}

const failureOf = (method: OrderMethod): 'pay.stripeFailed' | 'pay.failed' =>
  method === 'stripe' ? 'pay.stripeFailed' : 'pay.failed';

export function PaymentForm({
  offer: { method, flow, asksCardKind },
  purchase,
  onIncomplete,
}: PaymentProps & { offer: MethodOffer }): ReactNode {
  const { t, formatMoney } = useBillingWording();
  const navigate = useNavigate();
  const { next } = useWish();
  const { data: pending } = useQuery(pendingQuery);
  const [cardKind, setCardKind] = useState<(typeof CARD_KINDS)[number]>('domestic');
  const [asking, setAsking] = useState(false);
  const wantsAnother = useRef(false);

  const form = useServerForm({
    schema: payerSchema(method),
    initial: { accountNumber: '', phone: '', accountName: '' },
    failed: t(failureOf(method)),
    async send(payer) {
      if (!purchase) return;
      if (pending && !wantsAnother.current) return setAsking(true);
      const order = await purchase
        .place({
          method,
          payer: payerFor(method, payer),
          cardKind: asksCardKind ? cardKind : undefined,
          expectedAmount: purchase.amount,
        })
        .catch((error: unknown) => {
          // The price, the package or the method may have changed since they were shown.
          void refreshBilling();
          throw error;
        });
      rememberWayBack(order.id, next);
      // First, so that Back from the provider's page finds the order and not an empty form.
      await navigate(`/orders/${order.id}`);
      if (order.payUrl) location.assign(order.payUrl);
    },
  });

  async function onSubmit(event: BaseSyntheticEvent): Promise<unknown> {
    event.preventDefault();
    return purchase ? form.onSubmit(event) : onIncomplete?.();
  }
  function orderAnyway(event: BaseSyntheticEvent): void {
    wantsAnother.current = true;
    setAsking(false);
    void onSubmit(event);
  }

  if (!flow) return null;
  return (
    <>
      <Form
        form={{ ...form, onSubmit }}
        action={
          purchase ? t('pay.amount', { amount: formatMoney(purchase.amount) }) : t('pay.action')
        }
      >
        {method === 'bank' && (
          <TextField form={form} name="accountNumber" label={t('pay.accountNumber')} />
        )}
        {method === 'momo' && (
          <TextField
            form={form}
            name="phone"
            type="tel"
            autoComplete="tel"
            label={t('pay.phone')}
          />
        )}
        {(method === 'bank' || method === 'momo') && (
          <TextField form={form} name="accountName" autoComplete="name" label={t('pay.holder')} />
        )}
        {asksCardKind && (
          <Choices
            label={t('pay.cardKind')}
            choices={CARD_KINDS.map((value) => ({ value, label: t(`pay.cardKinds.${value}`) }))}
            value={cardKind}
            onChange={setCardKind}
          />
        )}
        <Typography variant="body2" color="textSecondary">
          {t(`pay.next.${flow}`)}
        </Typography>
      </Form>
      {asking && pending && (
        <PendingOrderDialog
          order={pending}
          onOrderAnyway={orderAnyway}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
