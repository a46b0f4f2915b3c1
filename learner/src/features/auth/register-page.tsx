import { referenceOf } from '@hangil/shared/auth/constants';
import type { Session } from '@hangil/shared/auth/contract';
import { type ReactNode, useState } from 'react';
import { api } from '../../lib/api';
import { useAuth } from '../../lib/auth';
import { useWording } from '../../lib/i18n/use-wording';
import { toast } from '../../lib/toast';
import { awaitCode, codeAwaited, stopAwaiting } from './awaited-code';
import { CodeStep } from './code-step';
import { RegisterForm } from './register-form';
import { RememberChoice } from './remember-choice';
import type { RegisterValues } from './schemas';
import { useHandover } from './use-handover';

const BLANK: RegisterValues = {
  email: '',
  language: 'ko',
  password: '',
  confirmation: '',
  acceptTerms: false,
};

export function RegisterPage(): ReactNode {
  const { t } = useWording();
  const { signIn } = useAuth();
  const [awaited, setAwaited] = useState(() => codeAwaited('registration'));
  const [atCode, setAtCode] = useState(awaited !== undefined);
  const [remember, setRemember] = useState(false);
  const [typed, setTyped] = useState<RegisterValues>({
    ...BLANK,
    email: awaited?.email ?? '',
    language: awaited?.language ?? BLANK.language,
  });

  function enter(session: Session): void {
    stopAwaiting('registration');
    signIn(session);
    toast.success(t('auth.registered'));
  }
  const enteredByHand = useHandover(awaited, remember, enter);

  async function sendCode(values: RegisterValues): Promise<void> {
    const { email, password, language } = values;
    const wait = (awaited?.resendAt ?? 0) - Date.now();
    // Someone who only looked back at the form still has their code, and may not ask for another yet.
    if (awaited && wait > 0 && email === awaited.email && password === typed.password) {
      setAwaited(
        awaitCode(
          'registration',
          { ...awaited, resendInSeconds: wait / 1000 },
          { ...awaited, language },
        ),
      );
    } else {
      const sent = await api('POST /auth/send-registration-otp', {
        body: { email, password, language, acceptTerms: true },
      });
      setAwaited(awaitCode('registration', sent, { email, language, ticket: sent.ticket }));
      toast.success(t('auth.codeSent'));
    }
    setTyped(values);
    setAtCode(true);
  }

  if (!awaited || !atCode) return <RegisterForm initial={typed} send={sendCode} />;
  const applicant = { email: awaited.email, ticket: awaited.ticket, language: awaited.language };
  return (
    <CodeStep
      awaited={awaited}
      help={awaited.ticket && t('auth.noCode', { reference: referenceOf(awaited.ticket) })}
      verify={async (otp) => {
        if (await enteredByHand()) return;
        enter(
          await api('POST /auth/verify-registration-otp', {
            body: { ...applicant, otp, remember },
          }),
        );
      }}
      resend={async () => {
        if (await enteredByHand()) return;
        const sent = await api('POST /auth/resend-registration-otp', { body: applicant });
        setAwaited(awaitCode('registration', sent, applicant));
      }}
      back={() => {
        stopAwaiting('registration');
        setAtCode(false);
      }}
    >
      <RememberChoice checked={remember} onChange={setRemember} />
    </CodeStep>
  );
}
