import { newPassword, typedPassword } from '@hangil/shared/users/schemas';
import { says } from '@hangil/shared/validation/fields';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { NewPasswordFields } from '../../../components/form/account-fields';
import { Form } from '../../../components/form/form';
import { PasswordField } from '../../../components/form/password-field';
import { api } from '../../../lib/api';
import { useAuth } from '../../../lib/auth';
import { useServerForm } from '../../../lib/form';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { toast } from '../../../lib/toast';
import { Section } from '../section';

const schema = z
  .object({ currentPassword: typedPassword, newPassword, confirmation: typedPassword })
  .refine((typed) => typed.newPassword !== typed.currentPassword, {
    ...says('passwordSame'),
    path: ['newPassword'],
  })
  .refine((typed) => typed.confirmation === typed.newPassword, {
    ...says('passwordMismatch'),
    path: ['confirmation'],
  });

export function PasswordForm({ onChanged }: { onChanged: () => void }): ReactNode {
  const t = useNamespace('profile');
  const { t: app } = useWording();
  const { user } = useAuth();
  const form = useServerForm({
    schema,
    initial: { currentPassword: '', newPassword: '', confirmation: '' },
    async send(typed) {
      const body = { currentPassword: typed.currentPassword, newPassword: typed.newPassword };
      await api('PUT /profile/password', { body });
      toast.success(t('password.changed'));
      onChanged();
    },
    failed: t('password.failed'),
  });
  return (
    <Section title={app('profile.tabs.change-password')} lead={t('password.lead')}>
      <Form form={form} action={app('auth.savePassword')}>
        {/* Tells a password manager which of its entries to update. */}
        <input hidden readOnly autoComplete="username" value={user?.email ?? ''} />
        <PasswordField
          form={form}
          name="currentPassword"
          label={t('password.current')}
          autoComplete="current-password"
        />
        <NewPasswordFields
          form={form}
          names={['newPassword', 'confirmation']}
          label={app('auth.newPassword')}
        />
      </Form>
    </Section>
  );
}
