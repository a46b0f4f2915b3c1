import { hasAccess } from '@hangil/shared/users/roles';
import { Alert, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { settingsPath } from '../generator/places';
import { useUser } from '../providers/session';
import { useSite } from '../providers/site';
import { useWording } from '../providers/wording';

/** Staff work on as usual during maintenance, so nothing else would remind them. */
export function MaintenanceNotice(): ReactNode {
  const { t } = useWording();
  const { role } = useUser();
  if (!useSite().maintenance) return null;
  return (
    <Alert severity="warning" sx={{ mb: 3 }}>
      {t('settings.maintenance.reminder')}{' '}
      {hasAccess(role, 'admin') && (
        <Link
          component={RouterLink}
          to={settingsPath('maintenance')}
          color="inherit"
          underline="always"
          sx={{ fontWeight: 700 }}
        >
          {t('settings.maintenance.reopen')}
        </Link>
      )}
    </Alert>
  );
}
