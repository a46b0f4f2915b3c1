import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../../../lib/api';
import { forgetLogin } from '../../../lib/auth';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { toast } from '../../../lib/toast';
import { Section } from '../section';

export function SignOutEverywhere(): ReactNode {
  const t = useNamespace('profile');
  const navigate = useNavigate();
  const { mutate, isPending } = useMutation({
    mutationFn: () => api('POST /profile/sign-out'),
    async onSuccess() {
      forgetLogin();
      toast.success(t('devices.done'));
      await navigate('/login', { replace: true });
    },
  });
  return (
    <Section title={t('devices.title')} lead={t('devices.lead')}>
      <Button variant="outlined" loading={isPending} onClick={() => mutate()}>
        {t('devices.signOut')}
      </Button>
    </Section>
  );
}
