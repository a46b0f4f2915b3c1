import { Button, type ButtonProps } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../../components/confirm-dialog';
import { useBillingWording } from '../use-billing-wording';
import { useOrderAction } from './use-order';

export function ClaimButton({
  id,
  ...look
}: { id: string } & Pick<ButtonProps, 'variant' | 'size'>): ReactNode {
  const { t } = useBillingWording();
  const claim = useOrderAction(id, 'claim');
  return (
    <Button {...look} loading={claim.isPending} onClick={() => claim.mutate()}>
      {t('order.claim')}
    </Button>
  );
}

export function CancelButton({ id }: { id: string }): ReactNode {
  const { t } = useBillingWording();
  const [asking, setAsking] = useState(false);
  const cancel = useOrderAction(id, 'cancel');
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('order.cancel')}</Button>
      {asking && (
        <ConfirmDialog
          title={t('order.cancelTitle')}
          text={t('order.cancelText')}
          keep={t('order.keep')}
          confirm={t('order.cancel')}
          busy={cancel.isPending}
          onConfirm={() => cancel.mutate()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
