import type { Backups } from '@hangil/shared/backups/contract';
import { Alert, CircularProgress } from '@mui/material';
import type { ReactNode } from 'react';
import { WaitingNote } from '../../../components/waiting-note';
import { resourcePath } from '../../../generator/places';
import { useWording } from '../../../providers/wording';

export function BackupState({ lastRun, nextRunAt, latestIsElsewhere }: Backups): ReactNode {
  const { t, formatDateTime } = useWording();
  return (
    <>
      {lastRun?.status === 'running' && (
        <Alert severity="info" icon={<CircularProgress size={20} aria-hidden />}>
          {t('settings.backups.running')}
        </Alert>
      )}
      {lastRun?.status === 'failed' && (
        <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
          {t('settings.backups.failed', { error: lastRun.error ?? '' })}
        </Alert>
      )}
      {lastRun?.status === 'interrupted' && (
        <Alert severity="warning">{t('settings.backups.interrupted')}</Alert>
      )}
      {latestIsElsewhere && <Alert severity="warning">{t('settings.backups.elsewhere')}</Alert>}
      <WaitingNote
        to={resourcePath('cron', { job: 'nightly-backup' })}
        label={t('settings.backups.schedule')}
        severity={nextRunAt ? 'info' : 'warning'}
      >
        {nextRunAt
          ? t('settings.backups.next', { time: formatDateTime(nextRunAt) })
          : t('settings.backups.off')}
      </WaitingNote>
    </>
  );
}
