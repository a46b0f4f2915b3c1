import ErrorOutlineRounded from '@mui/icons-material/ErrorOutlineRounded';
import LockOutlined from '@mui/icons-material/LockOutlined';
import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Notice } from '../components/states';
import { useWording } from '../providers/wording';

function HomeButton(): ReactNode {
  const { t } = useWording();
  return (
    <Button variant="contained" component={Link} to="/">
      {t('problem.goHome')}
    </Button>
  );
}

export function NotFoundPage(): ReactNode {
  const { t } = useWording();
  return (
    <Notice
      alone
      icon={SearchOffRounded}
      title={t('problem.notFound')}
      text={t('problem.notFoundHint')}
    >
      <HomeButton />
    </Notice>
  );
}

export function AccessDeniedPage(): ReactNode {
  const { t } = useWording();
  return (
    <Notice alone icon={LockOutlined} title={t('problem.denied')} text={t('problem.deniedHint')}>
      <HomeButton />
    </Notice>
  );
}

export function CrashPage({ error }: { error: Error }): ReactNode {
  const { t } = useWording();
  return (
    <main>
      <Notice alone icon={ErrorOutlineRounded} title={t('problem.crashed')} text={error.message}>
        <Button variant="contained" onClick={() => location.reload()}>
          {t('problem.refresh')}
        </Button>
      </Notice>
    </main>
  );
}
