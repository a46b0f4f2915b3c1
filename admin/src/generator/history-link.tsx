import { resources } from '@hangil/shared/resources';
import { hasAccess } from '@hangil/shared/users/roles';
import HistoryRounded from '@mui/icons-material/HistoryRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useUser } from '../providers/session';
import { useWording } from '../providers/wording';
import { resourcePath } from './places';

/** Opens the audit log at one record, for those who may read it. */
export function HistoryLink({ recordId }: { recordId: string }): ReactNode {
  const { t } = useWording();
  if (!hasAccess(useUser().role, resources['audit-log'].access)) return null;
  return (
    <Button
      component={Link}
      to={resourcePath('audit-log', { recordId })}
      startIcon={<HistoryRounded />}
    >
      {t('audit.history')}
    </Button>
  );
}
