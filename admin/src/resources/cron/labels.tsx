import type { JobName, RunStatus } from '@hangil/shared/jobs/constants';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import type { RecordOf } from '@hangil/shared/resources';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { ShortTime } from '../../components/short-time';
import { Tag, type TagTone } from '../../components/tag';
import { currentLanguage, useLanguage } from '../../providers/language';
import { useWording } from '../../providers/wording';
import { inWords } from './words';

export type Entry = RecordOf<'cron'>;

export const jobName = (job: JobName): string => commonMessages[currentLanguage()].jobs[job];

export function JobLabel({ job }: { job: JobName }): ReactNode {
  const { t, common } = useWording();
  return (
    <>
      {common.jobs[job]}
      <Typography component="span" variant="body2" color="textSecondary" sx={{ display: 'block' }}>
        {t(`cron.does.${job}`)}
      </Typography>
    </>
  );
}

export function ScheduleWords({ expression }: { expression: string }): ReactNode {
  const { t } = useWording();
  return inWords(expression, useLanguage(), t);
}

export function NextRun({ entry: { nextRunAt } }: { entry: Entry }): ReactNode {
  const { t } = useWording();
  if (!nextRunAt) return <Tag tone="neutral">{t('cron.off')}</Tag>;
  return <ShortTime at={nextRunAt} hours24 />;
}

const TONES: Record<RunStatus, TagTone> = {
  running: 'info',
  succeeded: 'success',
  failed: 'error',
  interrupted: 'warning',
};

export function RunTag({ status }: { status: RunStatus }): ReactNode {
  const { common } = useWording();
  return <Tag tone={TONES[status]}>{common.runStatuses[status]}</Tag>;
}

export function LastRun({ entry: { lastRun } }: { entry: Entry }): ReactNode {
  const { t } = useWording();
  if (!lastRun) return t('cron.noRecentRun');
  return (
    <Box
      component="span"
      sx={{ display: 'inline-flex', flexWrap: 'wrap', alignItems: 'center', gap: '2px 8px' }}
    >
      <RunTag status={lastRun.status} />
      <ShortTime at={lastRun.startedAt} hours24 />
    </Box>
  );
}
