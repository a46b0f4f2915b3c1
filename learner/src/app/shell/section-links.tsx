import { hasAccess } from '@hangil/shared/users/roles';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';
import AdminPanelSettingsRounded from '@mui/icons-material/AdminPanelSettingsRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { useAuth } from '../../lib/auth';
import { useWording } from '../../lib/i18n/use-wording';
import { SECTIONS } from './sections';

const look = {
  justifyContent: 'flex-start',
  px: 1.5,
  whiteSpace: 'nowrap',
  color: 'text.secondary',
  '&.active': { color: 'primary.ink', bgcolor: 'primary.soft' },
};

export function SectionLinks({ withIcons }: { withIcons?: boolean }): ReactNode {
  const { t } = useWording();
  const role = useAuth().user?.role;
  return (
    <>
      {SECTIONS.map(({ name, path, Icon }) => (
        <Button
          key={name}
          component={NavLink}
          to={path}
          startIcon={withIcons && <Icon />}
          sx={look}
        >
          {t(`nav.${name}`)}
        </Button>
      ))}
      {hasAccess(role, 'staff') && (
        <Button
          href={CONSOLE_PATH}
          startIcon={withIcons && <AdminPanelSettingsRounded />}
          sx={look}
        >
          {t(hasAccess(role, 'admin') ? 'nav.admin' : 'nav.teaching')}
        </Button>
      )}
    </>
  );
}
