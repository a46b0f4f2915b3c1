import type { StoredUser } from '@hangil/shared/users/session-storage';
import AutoStoriesRounded from '@mui/icons-material/AutoStoriesRounded';
import EditRounded from '@mui/icons-material/EditRounded';
import GroupsRounded from '@mui/icons-material/GroupsRounded';
import LogoutRounded from '@mui/icons-material/LogoutRounded';
import PersonRounded from '@mui/icons-material/PersonRounded';
import StarRounded from '@mui/icons-material/StarRounded';
import { Button, MenuItem } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { OwnAvatar } from '../../components/member/own-avatar';
import { useAuth, useFetchedUser } from '../../lib/auth';
import { useWording } from '../../lib/i18n/use-wording';
import { PAYMENTS_PATH } from '../../lib/plans-path';
import { MenuButton } from '../../components/menu-button';

export function SignInButtons(): ReactNode {
  const { t } = useWording();
  const next = new URLSearchParams(useLocation().search).get('next');
  const search = next ? `?next=${encodeURIComponent(next)}` : '';
  return (
    <>
      <Button variant="outlined" component={Link} to={`/login${search}`}>
        {t('auth.logIn')}
      </Button>
      <Button variant="contained" component={Link} to={`/register${search}`}>
        {t('auth.register')}
      </Button>
    </>
  );
}

export function AccountMenu({ user }: { user: StoredUser }): ReactNode {
  const { t } = useWording();
  const { signOut } = useAuth();
  const fetched = useFetchedUser();
  return (
    <MenuButton
      label={t('shell.account', { name: user.name })}
      face={<OwnAvatar user={fetched ?? user} size={36} />}
    >
      <MenuItem component={Link} to="/profile">
        <PersonRounded />
        {t('profile.title')}
      </MenuItem>
      {user.role === 'student' && (
        <MenuItem component={Link} to="/classes">
          <GroupsRounded />
          {t('nav.classes')}
        </MenuItem>
      )}
      <MenuItem component={Link} to="/mistakes">
        <AutoStoriesRounded />
        {t('mistakes.title')}
      </MenuItem>
      <MenuItem component={Link} to="/sentences">
        <EditRounded />
        {t('write.mine')}
      </MenuItem>
      {user.role === 'student' && (
        <MenuItem component={Link} to={PAYMENTS_PATH}>
          <StarRounded />
          {t('plan.mine')}
        </MenuItem>
      )}
      <MenuItem onClick={signOut}>
        <LogoutRounded />
        {t('auth.logOut')}
      </MenuItem>
    </MenuButton>
  );
}
