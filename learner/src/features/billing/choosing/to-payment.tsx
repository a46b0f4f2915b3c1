import ArrowDownwardRounded from '@mui/icons-material/ArrowDownwardRounded';
import { Button } from '@mui/material';
import type { ReactNode, RefObject } from 'react';
import { TAB_BAR_HEIGHT } from '../../../lib/theme/sizes';
import { useBillingWording } from '../use-billing-wording';

interface Props {
  amount: number;
  payment: RefObject<HTMLElement | null>;
}

/** On a phone the payment form is two screens below the plans, so this stays under the thumb. */
export function ToPayment({ amount, payment }: Props): ReactNode {
  const { t, formatMoney } = useBillingWording();
  function show(): void {
    payment.current?.scrollIntoView();
    payment.current?.focus({ preventScroll: true });
  }
  return (
    <Button
      variant="contained"
      size="large"
      endIcon={<ArrowDownwardRounded />}
      onClick={show}
      sx={{ display: { md: 'none' }, position: 'sticky', bottom: TAB_BAR_HEIGHT + 10, zIndex: 2 }}
    >
      {t('plans.goOn', { amount: formatMoney(amount) })}
    </Button>
  );
}
