import { TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CopyButton } from '../../components/copy-button';
import { useWording } from '../../providers/wording';
import { secretsQuery } from './queries';

export function WebhookAddress({ provider }: { provider: 'SePay' | 'Stripe' }): ReactNode {
  const { t } = useWording();
  const origin = useQuery(secretsQuery).data?.publicUrl ?? location.origin;
  const label = t('paymentSettings.webhook', { provider });
  const address = `${origin}/api/webhooks/${provider.toLowerCase()}`;
  return (
    <TextField
      label={label}
      value={address}
      helperText={!origin.startsWith('https:') && t('paymentSettings.notPublic')}
      slotProps={{
        input: { readOnly: true, endAdornment: <CopyButton label={label} text={address} /> },
      }}
    />
  );
}
