import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { EmailField } from '../../components/form/account-fields';
import { Form } from '../../components/form/form';
import { api } from '../../lib/api';
import { useServerForm } from '../../lib/form';
import { useWording } from '../../lib/i18n/use-wording';
import { toast } from '../../lib/toast';
import { AuthCard } from './auth-card';
import { awaitCode, codeAwaited } from './awaited-code';
import { forgotPasswordForm } from './schemas';

export function ForgotPasswordPage(): ReactNode {
  const { t } = useWording();
  const navigate = useNavigate();
  const [awaited] = useState(() => codeAwaited('reset'));
  const form = useServerForm({
    schema: forgotPasswordForm,
    initial: { email: awaited?.email ?? '' },
    async send(body) {
      // A code that was only just sent is still the one to use.
      if (body.email !== awaited?.email || awaited.resendAt <= Date.now()) {
        awaitCode('reset', await api('POST /auth/forgot-password', { body }), body);
        toast.success(t('auth.codeSent'));
      }
      await navigate('/verify-otp');
    },
    blame: { email_unknown: 'email' },
    failed: t('auth.sendCodeFailed'),
  });
  return (
    <AuthCard
      title={t('auth.forgot')}
      lead={t('auth.forgotLead')}
      footer={
        <Button component={Link} to="/login">
          {t('auth.backToLogin')}
        </Button>
      }
    >
      <Form form={form} action={t('auth.sendCode')}>
        <EmailField form={form} name="email" />
      </Form>
    </AuthCard>
  );
}
