import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { NewPasswordFields } from '../../components/form/account-fields';
import { Form } from '../../components/form/form';
import { api } from '../../lib/api';
import { useServerForm } from '../../lib/form';
import { useWording } from '../../lib/i18n/use-wording';
import { AuthCard } from './auth-card';
import { firstPasswordForm, newPasswordForm } from './schemas';
import { TermsField } from './terms-field';

export interface VerifiedReset {
  resetToken: string;
  /** An invitee who lost their link joins this way, and has not yet seen the terms. */
  needsConsent: boolean;
}

export function NewPasswordStep({
  resetToken,
  needsConsent,
  done,
}: VerifiedReset & { done: () => void }): ReactNode {
  const { t } = useWording();
  const form = useServerForm({
    schema: needsConsent ? firstPasswordForm : newPasswordForm,
    initial: { password: '', confirmation: '', acceptTerms: false },
    async send({ password, acceptTerms }) {
      await api('POST /auth/reset-password', {
        body: { resetToken, password, ...(acceptTerms && { acceptTerms }) },
      });
      done();
    },
    failed: t('auth.resetFailed'),
  });
  return (
    <AuthCard
      title={t('auth.newPasswordTitle')}
      lead={t('auth.newPasswordLead')}
      footer={
        <Button component={Link} to="/forgot-password">
          {t('auth.startOver')}
        </Button>
      }
    >
      <Form form={form} action={t('auth.savePassword')}>
        <NewPasswordFields
          form={form}
          names={['password', 'confirmation']}
          label={t('auth.newPassword')}
        />
        {needsConsent && <TermsField form={form} name="acceptTerms" />}
      </Form>
    </AuthCard>
  );
}
