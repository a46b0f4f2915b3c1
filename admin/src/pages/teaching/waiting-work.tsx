import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWording } from '../../providers/wording';
import { MARKING_PATH, REPORTS_PATH } from './paths';
import { useAttempts, useReports } from './queries';

/** What learners are waiting for. It takes no room when there is nothing. */
export function WaitingWork(): ReactNode {
  const { t } = useWording();
  const attempts = useAttempts({ awaiting: true, perPage: 1 });
  const reports = useReports({ resolved: false, perPage: 1 });
  const queues = [
    { name: 'marking', to: MARKING_PATH, count: attempts.data?.total ?? 0 },
    { name: 'reports', to: REPORTS_PATH, count: reports.data?.total ?? 0 },
  ] as const;
  return queues
    .filter(({ count }) => count > 0)
    .map(({ name, to, count }) => (
      <Alert
        key={name}
        severity="info"
        role="note"
        sx={{ mb: 2, alignItems: 'center' }}
        action={
          <Button component={Link} to={to} sx={{ whiteSpace: 'nowrap' }}>
            {t(`${name}.go`)}
          </Button>
        }
      >
        {t(`${name}.waiting`, { count })}
      </Alert>
    ));
}
