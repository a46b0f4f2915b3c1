import { joinPath } from '@hangil/shared/classes/constants';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { CheckField } from '../../components/form/check-field';
import { EmailField } from '../../components/form/account-fields';
import { Form } from '../../components/form/form';
import { PasswordField } from '../../components/form/password-field';
import { api } from '../../lib/api';
import { useAuth } from '../../lib/auth';
import { useServerForm } from '../../lib/form';
import { useWording } from '../../lib/i18n/use-wording';
import { toast } from '../../lib/toast';
import { AuthCard } from './auth-card';
import { loginForm } from './schemas';

export function LoginPage(): ReactNode {
  const { t } = useWording();
  const { signIn } = useAuth();
  const { search } = useLocation();
  const next = new URLSearchParams(search).get('next');
  const reason = next?.startsWith(joinPath('')) ? 'auth.joinLead' : 'auth.nextLead';
  const form = useServerForm({
    schema: loginForm,
    initial: { email: '', password: '', remember: false },
    async send(body) {
      signIn(await api('POST /auth/login', { body }));
      toast.success(t('auth.loggedIn'));
    },
  });
  return (
    <AuthCard
      title={t('auth.logIn')}
      lead={t(next ? reason : 'auth.logInLead')}
      footer={
        <>
          {t('auth.noAccount')}
          <Button component={Link} to={`/register${search}`}>
            {t('auth.register')}
          </Button>
        </>
      }
    >
      <Form form={form} action={t('auth.logIn')}>
        <EmailField form={form} name="email" />
        <PasswordField
          form={form}
          name="password"
          label={t('auth.password')}
          autoComplete="current-password"
        />
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', my: -1 }}>
          <CheckField form={form} name="remember" label={t('auth.remember')} />
          <Button component={Link} to="/forgot-password" sx={{ px: 0, fontSize: '0.9375rem' }}>
            {t('auth.forgot')}
          </Button>
        </Box>
      </Form>
    </AuthCard>
  );
}
