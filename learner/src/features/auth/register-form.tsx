import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { EmailField } from '../../components/form/account-fields';
import { Form } from '../../components/form/form';
import { useServerForm } from '../../lib/form';
import { useWording } from '../../lib/i18n/use-wording';
import { AuthCard } from './auth-card';
import { JoiningFields } from './joining-fields';
import { registerForm, type RegisterValues } from './schemas';

interface Props {
  initial: RegisterValues;
  send: (values: RegisterValues) => Promise<void>;
}

export function RegisterForm({ initial, send }: Props): ReactNode {
  const { t } = useWording();
  const { search } = useLocation();
  const form = useServerForm({
    schema: registerForm,
    initial,
    send,
    blame: { already_verified: 'email' },
    failed: t('auth.registerFailed'),
  });
  return (
    <AuthCard
      title={t('auth.registerTitle')}
      lead={t('auth.registerLead')}
      footer={
        <>
          {t('auth.haveAccount')}
          <Button component={Link} to={`/login${search}`}>
            {t('auth.logIn')}
          </Button>
        </>
      }
    >
      <Form form={form} action={t('auth.register')}>
        <EmailField form={form} name="email" />
        <JoiningFields form={form} />
      </Form>
    </AuthCard>
  );
}
