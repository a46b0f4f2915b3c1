import CheckRounded from '@mui/icons-material/CheckRounded';
import MailOutlineRounded from '@mui/icons-material/MailOutlineRounded';
import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { Notice } from '../../components/states';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { toast } from '../../lib/toast';
import { awaitCode, codeAwaited, stopAwaiting } from './awaited-code';
import { CodeStep } from './code-step';
import { NewPasswordStep, type VerifiedReset } from './new-password-step';

export function ResetPasswordPage(): ReactNode {
  const { t } = useWording();
  const navigate = useNavigate();
  const [awaited, setAwaited] = useState(() => codeAwaited('reset'));
  const [verified, setVerified] = useState<VerifiedReset>();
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
  if (verified) return <NewPasswordStep {...verified} done={() => setDone(true)} />;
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
        setVerified(await api('POST /auth/verify-reset-otp', { body: { email, otp } }));
        stopAwaiting('reset');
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
