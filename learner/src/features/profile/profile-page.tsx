import { loginPath } from '@hangil/shared/users/session-storage';
import PersonRounded from '@mui/icons-material/PersonRounded';
import { Button, Paper, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Fragment, lazy, type ReactNode, Suspense } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router';
import { Page } from '../../components/page';
import { Failed, Loading, Notice } from '../../components/states';
import { Tabs } from '../../components/tabs';
import { useAuth, userQuery } from '../../lib/auth';
import { useWording } from '../../lib/i18n/use-wording';

const TABS = ['personal-info', 'payment-management', 'learning-progress'] as const;

const LearningProgress = lazy(async () => ({
  default: (await import('./progress/learning-progress')).LearningProgress,
}));

function Facts({ facts }: { facts: [label: string, value: string][] }): ReactNode {
  return (
    <Paper
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: { sm: '200px 1fr' },
        rowGap: { sm: 2 },
        m: 0,
        p: { xs: 2, sm: 3 },
      }}
    >
      {facts.map(([label, value], index) => (
        <Fragment key={label}>
          <Typography component="dt" color="textSecondary" sx={{ mt: { xs: index && 1.5, sm: 0 } }}>
            {label}
          </Typography>
          <Typography component="dd" sx={{ fontWeight: 700 }}>
            {value}
          </Typography>
        </Fragment>
      ))}
    </Paper>
  );
}

interface Props {
  /** What the payment management tab shows. */
  payments: ReactNode;
}

function Profile({ payments }: Props): ReactNode {
  const { t, common, formatDate } = useWording();
  const [query, setQuery] = useSearchParams();
  const tab = TABS.find((name) => name === query.get('tab')) ?? TABS[0];
  const { data: user, error, refetch } = useQuery({ ...userQuery, staleTime: 5000 });
  if (!user)
    return error ? (
      <Failed heading="h1" title={t('profile.failed')} error={error} retry={refetch} />
    ) : (
      <Loading />
    );
  return (
    <Page title={t('profile.title')} width={760}>
      <Tabs
        label={t('profile.title')}
        tabs={TABS.map((value) => ({ value, label: t(`profile.tabs.${value}`) }))}
        value={tab}
        onChange={(value) => setQuery({ tab: value }, { replace: true })}
      >
        {tab === 'learning-progress' && (
          <Suspense fallback={<Loading />}>
            <LearningProgress />
          </Suspense>
        )}
        {tab === 'payment-management' && <Suspense fallback={<Loading />}>{payments}</Suspense>}
        {tab === 'personal-info' && (
          <Facts
            facts={[
              [t('profile.name'), user.name],
              [t('auth.email'), user.email],
              [t('profile.role'), common.roles[user.role]],
              [t('auth.learningLanguage'), common.languages[user.learningLanguage]],
              [t('profile.memberSince'), formatDate(user.createdAt)],
            ]}
          />
        )}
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
