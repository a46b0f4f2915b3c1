import { type Profile, profileContract } from '@hangil/shared/users/profile';
import { STORAGE_KEYS } from '@hangil/shared/users/session-storage';
import { Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { Callout } from '../../../components/callout';
import { Dialog } from '../../../components/dialog';
import { Form } from '../../../components/form/form';
import { PasswordField } from '../../../components/form/password-field';
import { api } from '../../../lib/api';
import { forgetLogin } from '../../../lib/auth';
import { useServerForm } from '../../../lib/form';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { forget, keysStartingWith } from '../../../lib/storage';
import { toast } from '../../../lib/toast';

/** What an account leaves in storage under a key that does not hold its id. */
const UNNAMED = ['bookmark:', 'afterPaying', STORAGE_KEYS.warningDismissed];

/** Someone else who uses this device keeps their unsent answers. */
function clearDevice(userId: string): void {
  for (const key of keysStartingWith(''))
    if (key.includes(userId) || UNNAMED.some((start) => key.startsWith(start))) forget(key);
}

interface Props {
  profile: Profile;
  onClose: () => void;
}

export function DeleteDialog({ profile: { id, subscription }, onClose }: Props): ReactNode {
  const t = useNamespace('profile');
  const { t: app, formatDate } = useWording();
  const navigate = useNavigate();
  const form = useServerForm({
    schema: profileContract['POST /profile/deletion'].body,
    initial: { password: '' },
    async send(body) {
      await api('POST /profile/deletion', { body });
      forgetLogin();
      clearDevice(id);
      toast.success(t('deletion.done'));
      await navigate('/', { replace: true });
    },
    failed: t('deletion.failed'),
  });
  const [openedAt] = useState(Date.now);
  const endsAt = subscription?.endsAt;
  const running = subscription && (!endsAt || Date.parse(endsAt) > openedAt);
  return (
    <Dialog title={t('deletion.title')} onClose={onClose}>
      <Form form={form} action={t('deletion.confirm')} color="error">
        {running && subscription.status !== 'expired' && (
          <Callout tone="warning">
            {endsAt ? t('deletion.plan', { date: formatDate(endsAt) }) : t('deletion.foreverPlan')}
          </Callout>
        )}
        {(['erased', 'stays'] as const).map((part) => (
          <div key={part}>
            <Typography component="h3" sx={{ fontWeight: 800 }}>
              {t(`deletion.${part}`)}
            </Typography>
            <Typography variant="body2">{t(`deletion.${part}Text`)}</Typography>
          </div>
        ))}
        <PasswordField
          form={form}
          name="password"
          label={app('auth.password')}
          autoComplete="current-password"
        />
      </Form>
    </Dialog>
  );
}
