import { loginPath } from '@hangil/shared/users/session-storage';
import PersonRounded from '@mui/icons-material/PersonRounded';
import { Button, useMediaQuery } from '@mui/material';
import { type ReactNode, Suspense } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router';
import { Page } from '../../components/page';
import { Loading, Notice } from '../../components/states';
import { Tabs } from '../../components/tabs';
import { useAuth } from '../../lib/auth';
import { useWording } from '../../lib/i18n/use-wording';
import { part } from '../../lib/lazy';

const TABS = [
  'personal-info',
  'change-password',
  'payment-management',
  'learning-progress',
] as const;

const PersonalTab = part(async () => (await import('./personal/personal-tab')).PersonalTab);
const PasswordTab = part(async () => (await import('./password/password-tab')).PasswordTab);
const LearningProgress = part(
  async () => (await import('./progress/learning-progress')).LearningProgress,
);

interface Props {
  /** What the payment management tab shows. */
  payments: ReactNode;
}

function Profile({ payments }: Props): ReactNode {
  const { t } = useWording();
  const [query, setQuery] = useSearchParams();
  const wide = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  const tab = TABS.find((name) => name === query.get('tab')) ?? TABS[0];
  return (
    <Page title={t('profile.title')}>
      <Tabs
        label={t('profile.title')}
        tabs={TABS.map((value) => ({ value, label: t(`profile.tabs.${value}`) }))}
        value={tab}
        beside={wide}
        onChange={(value) => setQuery({ tab: value }, { replace: true })}
      >
        <Suspense key={tab} fallback={<Loading />}>
          {tab === 'personal-info' && <PersonalTab />}
          {tab === 'change-password' && <PasswordTab />}
          {tab === 'payment-management' && payments}
          {tab === 'learning-progress' && <LearningProgress />}
        </Suspense>
      </Tabs>
    </Page>
  );
}

export function ProfilePage(props: Props): ReactNode {
  const { t } = useWording();
  const { pathname, search } = useLocation();
  if (useAuth().user) return <Profile {...props} />;
  return (
    <Notice
      heading="h1"
      icon={<PersonRounded />}
      title={t('profile.title')}
      text={t('profile.logInFirst')}
    >
      <Button variant="contained" component={Link} to={loginPath(pathname + search)}>
        {t('auth.logIn')}
      </Button>
    </Notice>
  );
}
