import type { Language } from '@hangil/shared/language/languages';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../../../lib/api';
import { PAYMENTS_PATH } from '../../../lib/plans-path';
import { toast } from '../../../lib/toast';
import { refreshAccess, refreshBilling } from '../queries';
import { useBillingWording } from '../use-billing-wording';
import { useWish } from '../way-back';

export function FreeChange({
  languages,
  ready,
}: {
  languages: Language[];
  ready: boolean;
}): ReactNode {
  const { t } = useBillingWording();
  const navigate = useNavigate();
  const { next } = useWish();
  const change = useMutation({
    mutationFn: () => api('PUT /subscription/languages', { body: { languages } }),
    onError: refreshBilling,
    async onSuccess() {
      toast.success(t('upgrade.done'));
      void refreshAccess();
      await navigate(next === '/' ? PAYMENTS_PATH : next);
    },
  });
  return (
    <Button
      variant="contained"
      size="large"
      disabled={!ready}
      loading={change.isPending}
      onClick={() => change.mutate()}
    >
      {t('upgrade.confirm')}
    </Button>
  );
}
