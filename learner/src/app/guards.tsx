import { hasAccess } from '@hangil/shared/users/roles';
import { CONSOLE_PATH, loginPath } from '@hangil/shared/users/session-storage';
import ConstructionRounded from '@mui/icons-material/ConstructionRounded';
import { Button } from '@mui/material';
import { type ReactNode, useEffect } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { ContactLinks } from '../components/contact-links';
import { Loading, Notice } from '../components/states';
import { useAuth } from '../lib/auth';
import { useWording } from '../lib/i18n/use-wording';
import { nextPath } from '../lib/next-path';
import { useSite } from '../lib/site';

export function SignedInOnly(): ReactNode {
  const { user } = useAuth();
  const { pathname, search } = useLocation();
  return user ? <Outlet /> : <Navigate replace to={loginPath(pathname + search)} />;
}

/** Sends whoever is signed in, or has just done so, on to where they were going. */
export function SignedOutOnly(): ReactNode {
  const { user } = useAuth();
  const next = nextPath(useLocation().search, location.origin);
  const toConsole = user !== null && next.startsWith(CONSOLE_PATH);
  useEffect(() => {
    if (toConsole) location.replace(next);
  }, [toConsole, next]);
  if (!user) return <Outlet />;
  return toConsole ? <Loading /> : <Navigate replace to={next} />;
}

export function ClosedForMaintenance(): ReactNode {
  const { t } = useWording();
  const { user } = useAuth();
  if (!useSite().maintenance || hasAccess(user?.role, 'staff')) return <Outlet />;
  return (
    <Notice
      heading="h1"
      icon={<ConstructionRounded />}
      tone="secondary"
      title={t('shell.maintenance')}
      text={t('shell.maintenanceText')}
    >
      <Button variant="contained" onClick={() => location.reload()}>
        {t('shell.checkAgain')}
      </Button>
      <ContactLinks />
    </Notice>
  );
}
