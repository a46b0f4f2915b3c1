import type { ReactNode } from 'react';
import { WaitingNote } from '../../components/waiting-note';
import { useWording } from '../../providers/wording';
import { REPORTS_PATH } from './paths';
import { useReports } from './queries';

/** Reported questions. It takes no room when there are none. */
export function WaitingWork(): ReactNode {
  const { t } = useWording();
  const count = useReports({ resolved: false, perPage: 1 }).data?.total;
  if (!count) return null;
  return (
    <WaitingNote to={REPORTS_PATH} label={t('reports.go')}>
      {t('reports.waiting', { count })}
    </WaitingNote>
  );
}
