import CheckRounded from '@mui/icons-material/CheckRounded';
import MailOutlineRounded from '@mui/icons-material/MailOutlineRounded';
import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { NewPasswordFields } from '../../components/form/account-fields';
import { Form } from '../../components/form/form';
import { Notice } from '../../components/states';
import { api } from '../../lib/api';
import { useServerForm } from '../../lib/form';
import { useWording } from '../../lib/i18n/use-wording';
import { toast } from '../../lib/toast';
import { AuthCard } from './auth-card';
import { awaitCode, codeAwaited, stopAwaiting } from './awaited-code';
import { CodeStep } from './code-step';
import { newPasswordForm } from './schemas';

function NewPasswordStep({
  resetToken,
  done,
}: {
  resetToken: string;
  done: () => void;
}): ReactNode {
  const { t } = useWording();
  const form = useServerForm({
    schema: newPasswordForm,
    initial: { password: '', confirmation: '' },
    async send({ password }) {
      await api('POST /auth/reset-password', { body: { resetToken, password } });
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
      </Form>
    </AuthCard>
  );
}

export function ResetPasswordPage(): ReactNode {
  const { t } = useWording();
  const navigate = useNavigate();
  const [awaited, setAwaited] = useState(() => codeAwaited('reset'));
  const [resetToken, setResetToken] = useState<string>();
  const [done, setDone] = useState(false);

  if (done) {
    return (
      <Notice
        heading="h1"
        icon={<CheckRounded />}
        tone="success"
        title={t('auth.resetDone')}
        text={t('auth.resetDoneText')}
      >
        <Button variant="contained" size="large" href="/login">
          {t('auth.logIn')}
        </Button>
      </Notice>
    );
  }
  if (resetToken) return <NewPasswordStep resetToken={resetToken} done={() => setDone(true)} />;
  if (!awaited) {
    return (
      <Notice
        heading="h1"
        icon={<MailOutlineRounded />}
        tone="warning"
        title={t('auth.enterCode')}
        text={t('auth.emailMissing')}
      >
        <Button variant="contained" component={Link} to="/forgot-password">
          {t('auth.startOver')}
        </Button>
      </Notice>
    );
  }
  const { email } = awaited;
  return (
    <CodeStep
      awaited={awaited}
      verify={async (otp) => {
        const verified = await api('POST /auth/verify-reset-otp', { body: { email, otp } });
        stopAwaiting('reset');
        setResetToken(verified.resetToken);
        toast.success(t('auth.codeAccepted'));
      }}
      resend={async () =>
        setAwaited(
          awaitCode('reset', await api('POST /auth/forgot-password', { body: { email } }), {
            email,
          }),
        )
      }
      back={() => navigate('/forgot-password')}
    />
  );
}
