import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Link, useLocation } from 'react-router';
import { Choices } from '../../components/choices';
import { CheckField } from '../../components/form/check-field';
import { EmailField, NewPasswordFields } from '../../components/form/account-fields';
import { Form } from '../../components/form/form';
import { useServerForm } from '../../lib/form';
import { useWording } from '../../lib/i18n/use-wording';
import { AuthCard } from './auth-card';
import { registerForm, type RegisterValues } from './schemas';
import { TermsLinks } from './terms-links';

const STUDY_LANGUAGES = ['ko', 'en', 'vi'] as const;

interface Props {
  initial: RegisterValues;
  send: (values: RegisterValues) => Promise<void>;
}

export function RegisterForm({ initial, send }: Props): ReactNode {
  const { t, common } = useWording();
  const { search } = useLocation();
  const form = useServerForm({
    schema: registerForm,
    initial,
    send,
    blame: { already_verified: 'email' },
    failed: t('auth.registerFailed'),
  });
  const language = useWatch({ control: form.fields.control, name: 'language' });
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
        <Choices
          label={t('auth.learningLanguage')}
          choices={STUDY_LANGUAGES.map((value) => ({ value, label: common.languages[value] }))}
          value={language}
          onChange={(value) => form.fields.setValue('language', value)}
        />
        <NewPasswordFields
          form={form}
          names={['password', 'confirmation']}
          label={t('auth.password')}
        />
        <div>
          <CheckField form={form} name="acceptTerms" label={t('auth.acceptTerms')} />
          <TermsLinks />
        </div>
      </Form>
    </AuthCard>
  );
}
