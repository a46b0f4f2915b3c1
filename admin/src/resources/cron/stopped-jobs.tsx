import { JOB_NAMES, type JobName } from '@hangil/shared/jobs/constants';
import { Alert, AlertTitle, Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { zoneName } from '../../providers/zone-name';
import { useWording } from '../../providers/wording';
import type { Entry } from './labels';
import { useLiveJobs } from './refresh';

/** What does not happen because a job has no entry that is on: for every job, or for `only` one. */
export function StoppedJobs({ only }: { only?: JobName }): ReactNode {
  const { t, common } = useWording();
  const { data: entries } = useGetList<Entry>('cron', { pagination: { page: 1, perPage: 1000 } });
  useLiveJobs(entries?.some(({ lastRun }) => lastRun?.status === 'running') ?? false);
  if (!entries) return null;
  const stopped = (only ? [only] : JOB_NAMES).filter(
    (job) => !entries.some((entry) => entry.job === job && entry.enabled),
  );
  const zone = entries[0]?.timeZone;
  return (
    <>
      {!only && zone && (
        <Typography variant="body2" color="textSecondary" sx={{ mb: 2 }}>
          {t('cron.intro', { zone: zoneName(zone) })}
        </Typography>
      )}
      {stopped.length > 0 && (
        <Alert severity="warning" role="note" sx={{ mb: 2 }}>
          <AlertTitle>{t('cron.stopped')}</AlertTitle>
          <Box component="ul" sx={{ m: 0, pl: 2 }}>
            {stopped.map((job) => (
              <li key={job}>
                <b>{common.jobs[job]}:</b> {t(`cron.without.${job}`)}
              </li>
            ))}
          </Box>
        </Alert>
      )}
    </>
  );
}
