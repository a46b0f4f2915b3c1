import { CODE_LIFETIME_MINUTES } from '@hangil/shared/auth/constants';
import ArrowBackRounded from '@mui/icons-material/ArrowBackRounded';
import { Box, Button, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { Callout } from '../../components/callout';
import { Form } from '../../components/form/form';
import { TextField } from '../../components/form/text-field';
import { useServerForm } from '../../lib/form';
import { useWording } from '../../lib/i18n/use-wording';
import { toast } from '../../lib/toast';
import { AuthCard } from './auth-card';
import type { AwaitedCode } from './awaited-code';
import { codeForm } from './schemas';

function ResendButton({ at, resend }: { at: number; resend: () => Promise<void> }): ReactNode {
  const { t } = useWording();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const { mutate, isPending } = useMutation({
    mutationFn: resend,
    onSuccess: () => toast.success(t('auth.codeSent')),
  });
  const seconds = Math.ceil((at - now) / 1000);
  return (
    <Button
      disabled={seconds > 0 || isPending}
      onClick={() => mutate()}
      sx={{
        fontVariantNumeric: 'tabular-nums',
        '&.Mui-disabled': { color: 'text.secondary', fontWeight: 600 },
      }}
    >
      {seconds > 0 ? t('auth.resendIn', { seconds }) : t('auth.resend')}
    </Button>
  );
}

interface Props {
  awaited: AwaitedCode;
  verify: (otp: string) => Promise<void>;
  resend: () => Promise<void>;
  back: () => void;
  /** What to do if the code never comes. */
  help?: string;
  /** Further choices, under the code. */
  children?: ReactNode;
}

export function CodeStep({
  awaited: { email, delivery, resendAt },
  verify,
  resend,
  back,
  help,
  children,
}: Props): ReactNode {
  const { t } = useWording();
  const form = useServerForm({
    schema: codeForm,
    initial: { otp: '' },
    send: ({ otp }) => verify(otp),
    blame: { invalid_code: 'otp' },
  });
  const { setFocus } = form.fields;
  useEffect(() => setFocus('otp'), [setFocus]);
  const byMail = delivery === 'email';
  return (
    <AuthCard
      title={t(byMail ? 'auth.checkMail' : 'auth.enterCode')}
      lead={t(byMail ? 'auth.codeMailed' : 'auth.codeFor', {
        email,
        minutes: CODE_LIFETIME_MINUTES,
      })}
      footer={
        <>
          <Button startIcon={<ArrowBackRounded />} onClick={back}>
            {t('auth.back')}
          </Button>
          <Box sx={{ flex: 1 }} />
          <ResendButton at={resendAt} resend={resend} />
        </>
      }
    >
      <Form form={form} action={t('auth.verify')}>
        {!byMail && <Callout tone="info">{t('auth.codeInTerminal')}</Callout>}
        <TextField
          form={form}
          name="otp"
          label={t('auth.code')}
          inputMode="numeric"
          autoComplete="one-time-code"
          sx={{
            height: 64,
            '& input': {
              textAlign: 'center',
              fontSize: '1.875rem',
              fontWeight: 800,
              letterSpacing: '0.35em',
              textIndent: '0.35em',
            },
          }}
        />
        {children}
      </Form>
      {help && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 2, textAlign: 'center' }}>
          {help}
        </Typography>
      )}
    </AuthCard>
  );
}
