import { hasAccess } from '@hangil/shared/users/roles';
import { pathInsteadOfConsole } from '@hangil/shared/users/session-storage';
import { Box, CssBaseline } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { Failed, Loading } from '../components/states';
import { leaveForLogin, storedToken } from '../providers/connection';
import { sessionQuery, UserContext } from '../providers/session';
import { siteQuery, useBrand } from '../providers/site';
import { useWording } from '../providers/wording';
import { ZoneContext, zoneOf } from '../providers/zone';

/** Shows the console only to staff, once the server has said who this is. */
export function Gate({ children }: { children: ReactNode }): ReactNode {
  const { t } = useWording();
  const { icon } = useBrand();
  const [anonymous] = useState(() => !storedToken());
  const site = useQuery(siteQuery);
  const session = useQuery({ ...sessionQuery, enabled: !anonymous });
  const user = session.data;
  const admitted = hasAccess(user?.role, 'staff');

  useEffect(() => {
    if (anonymous) leaveForLogin();
    else if (user && !admitted) location.replace(pathInsteadOfConsole(user));
  }, [anonymous, user, admitted]);

  const reload = (): void => location.reload();
  let waiting = <Loading label={site.data ? undefined : t('state.loadingSettings')} />;
  if (site.isLoadingError) {
    waiting = <Failed title={t('state.settingsFailed')} error={site.error} retry={reload} />;
  } else if (session.isLoadingError && storedToken()) {
    waiting = <Failed title={t('state.sessionFailed')} error={session.error} retry={reload} />;
  }

  return (
    <>
      <link rel="icon" href={icon} />
      {user && admitted && site.data ? (
        <UserContext value={user}>
          <ZoneContext value={zoneOf(site.data)}>{children}</ZoneContext>
        </UserContext>
      ) : (
        <Box component="main" sx={{ display: 'grid', placeItems: 'center', minHeight: '100dvh' }}>
          <CssBaseline enableColorScheme />
          {waiting}
        </Box>
      )}
    </>
  );
}
