import type { ReactNode } from 'react';
import { useWording } from '../../providers/wording';
import { MARKING_PATH, REPORTS_PATH } from './paths';
import { useAttempts, useReports } from './queries';
import { WaitingNote } from '../../components/waiting-note';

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
      <WaitingNote key={name} to={to} label={t(`${name}.go`)}>
        {t(`${name}.waiting`, { count })}
      </WaitingNote>
    ));
}
