import type { OrderMethod } from '@hangil/shared/billing/constants';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Callout } from '../../../components/callout';
import { Choices } from '../../../components/choices';
import { Pending } from '../../../components/states';
import { AskSchool } from '../ask-school';
import { methodsQuery } from '../queries';
import { useBillingWording } from '../use-billing-wording';
import { PaymentForm, type PaymentProps } from './payment-form';

/** The most used first. */
const METHODS: OrderMethod[] = ['bank', 'momo', 'card', 'stripe'];

const twoByTwo = { '& [role=radiogroup] label': { flex: '1 1 40%' } };

export function PaymentStep(props: PaymentProps): ReactNode {
  const { t, common } = useBillingWording();
  const { data: offers, error, refetch } = useQuery(methodsQuery);
  const [chosen, setChosen] = useState<OrderMethod>();
  if (!offers) return <Pending title={t('pay.methodsFailed')} error={error} retry={refetch} />;

  const usable = METHODS.filter((one) => offers.some(({ method, flow }) => method === one && flow));
  const method = chosen ?? usable[0] ?? 'bank';
  const offer = offers.find((one) => one.method === method);
  return (
    <>
      {usable.length > 0 && (
        <Box sx={twoByTwo}>
          <Choices
            label={t('method')}
            choices={METHODS.map((value) => ({ value, label: common.paymentMethods[value] }))}
            value={method}
            onChange={setChosen}
          />
        </Box>
      )}
      {offer && <PaymentForm offer={offer} {...props} />}
      {!offer?.flow && (
        <div>
          <Callout tone="warning">
            {usable.length > 0
              ? t('pay.notSetUp', { method: common.paymentMethods[method] })
              : t('pay.noneSetUp')}
          </Callout>
          <AskSchool />
        </div>
      )}
    </>
  );
}
