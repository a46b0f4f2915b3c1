import { RequestError } from '@hangil/shared/http/request-error';
import type { Language } from '@hangil/shared/language/languages';
import LinkOffRounded from '@mui/icons-material/LinkOffRounded';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { ContactLinks } from '../../components/contact-links';
import { Form } from '../../components/form/form';
import { Failed, Loading, Notice } from '../../components/states';
import { api } from '../../lib/api';
import { useAuth } from '../../lib/auth';
import { useServerForm } from '../../lib/form';
import { useWording } from '../../lib/i18n/use-wording';
import { toast } from '../../lib/toast';
import { AuthCard } from './auth-card';
import { JoiningFields } from './joining-fields';
import { RememberChoice } from './remember-choice';
import { registerForm } from './schemas';

interface Props {
  token: string;
  invitee: { email: string; fullName: string; language: Language };
}

function InvitationForm({ token, invitee: { email, fullName, language } }: Props): ReactNode {
  const { t } = useWording();
  const { signIn } = useAuth();
  const navigate = useNavigate();
  const [remember, setRemember] = useState(false);
  const form = useServerForm({
    schema: registerForm,
    initial: { email, language, password: '', confirmation: '', acceptTerms: false },
    async send({ password, language: chosen }) {
      const session = await api('POST /auth/accept-invitation', {
        body: { token, password, language: chosen, remember, acceptTerms: true },
      });
      // First, since signing in fetches the open page again, and its link is now spent.
      await navigate('/', { replace: true, flushSync: true });
      signIn(session);
      toast.success(t('auth.registered'));
    },
    failed: t('auth.registerFailed'),
  });
  return (
    <AuthCard
      title={fullName ? t('invitation.titleFor', { name: fullName }) : t('invitation.title')}
      lead={t('invitation.lead', { email })}
    >
      <Form form={form} action={t('invitation.accept')}>
        {/* So that a password manager keeps the password under this address. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <JoiningFields form={form} />
        <RememberChoice checked={remember} onChange={setRemember} />
      </Form>
    </AuthCard>
  );
}

export function InvitationPage(): ReactNode {
  const { t } = useWording();
  const token = useLocation().hash.slice(1, 201);
  const { data, error, refetch } = useQuery({
    queryKey: ['invitation', token],
    // A refusal is an answer, which the page words itself.
    queryFn: () =>
      api('POST /auth/read-invitation', { body: { token } }).catch((failure: unknown) => {
        if (failure instanceof RequestError && !failure.transient) return failure;
        throw failure;
      }),
    staleTime: Infinity,
    gcTime: 0,
  });
  if (error)
    return <Failed heading="h1" title={t('invitation.failed')} error={error} retry={refetch} />;
  if (!data) return <Loading />;
  if (!(data instanceof RequestError)) return <InvitationForm token={token} invitee={data} />;
  const way = data.code === 'invitation_expired' ? 'register' : 'login';
  return (
    <Notice
      heading="h1"
      icon={<LinkOffRounded />}
      tone="warning"
      title={t('invitation.closed')}
      text={data.message}
    >
      <Button variant="contained" component={Link} to={`/${way}`}>
        {t(way === 'login' ? 'auth.logIn' : 'auth.register')}
      </Button>
      <ContactLinks />
    </Notice>
  );
}
