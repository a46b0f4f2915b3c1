import type { Subscription } from '@hangil/shared/billing/schemas';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../../lib/api';
import { userQuery } from '../../../lib/auth';
import { queryClient } from '../../../lib/query-client';
import { toast } from '../../../lib/toast';
import { ConfirmDialog } from '../../../components/confirm-dialog';
import { planQuery } from '../queries';
import { useBillingWording } from '../use-billing-wording';

/** Cancels a paid plan, or takes that back. */
export function Cancellation({ status, endsAt }: Subscription): ReactNode {
  const { t, formatDate } = useBillingWording();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending } = useMutation({
    mutationFn: (cancelled: boolean) =>
      api('PUT /subscription/cancellation', { body: { cancelled } }),
    onSuccess(plan, cancelled) {
      queryClient.setQueryData(planQuery.queryKey, plan);
      void queryClient.invalidateQueries({ queryKey: userQuery.queryKey });
      setAsking(false);
      toast.success(t(cancelled ? 'cancel.done' : 'cancel.undone'));
    },
  });
  if (status !== 'active' && status !== 'cancelled') return null;
  return (
    <>
      <Button
        loading={isPending && !asking}
        onClick={() => (status === 'cancelled' ? mutate(false) : setAsking(true))}
      >
        {t(status === 'cancelled' ? 'cancel.undo' : 'cancel.action')}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t('cancel.title')}
          text={endsAt ? t('cancel.text', { date: formatDate(endsAt) }) : t('cancel.foreverText')}
          keep={t('cancel.keep')}
          confirm={t('cancel.action')}
          busy={isPending}
          onConfirm={() => mutate(true)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
