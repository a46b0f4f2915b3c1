import type { JobName, RunStatus } from '@hangil/shared/jobs/constants';
import { LANGUAGE_DETAILS } from '@hangil/shared/language/languages';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import type { RecordOf } from '@hangil/shared/resources';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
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

const THIS_YEAR = new Date().getFullYear();

/** As the school's clock shows it, wherever the reader is, since that is the clock of a schedule. */
export function SchoolTime({ time, timeZone }: { time: string; timeZone: string }): ReactNode {
  const { locale } = LANGUAGE_DETAILS[useLanguage()];
  const date = new Date(time);
  return (
    <time dateTime={time}>
      {date.toLocaleString(locale, {
        timeZone,
        year: date.getFullYear() === THIS_YEAR ? undefined : 'numeric',
        month: 'short',
        day: 'numeric',
        hour: '2-digit',
        minute: '2-digit',
        hourCycle: 'h23',
      })}
    </time>
  );
}

export function NextRun({ entry: { nextRunAt, timeZone } }: { entry: Entry }): ReactNode {
  const { t } = useWording();
  if (!nextRunAt) return <Tag tone="neutral">{t('cron.off')}</Tag>;
  return <SchoolTime time={nextRunAt} timeZone={timeZone} />;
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

export function LastRun({ entry: { lastRun, timeZone } }: { entry: Entry }): ReactNode {
  const { t } = useWording();
  if (!lastRun) return t('cron.noRecentRun');
  return (
    <Box
      component="span"
      sx={{ display: 'inline-flex', flexWrap: 'wrap', alignItems: 'center', gap: '2px 8px' }}
    >
      <RunTag status={lastRun.status} />
      <SchoolTime time={lastRun.startedAt} timeZone={timeZone} />
    </Box>
  );
}
