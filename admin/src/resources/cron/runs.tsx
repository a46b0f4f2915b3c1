import { describeResult } from '@hangil/shared/jobs/result';
import type { RecordOf } from '@hangil/shared/resources';
import HistoryOutlined from '@mui/icons-material/HistoryOutlined';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../components/facts';
import { ShortTime } from '../../components/short-time';
import { defineResource } from '../../generator/define-resource';
import { useWording } from '../../providers/wording';
import { jobName, RunTag } from './labels';

function RunCard({ record }: { record: RecordOf<'cron-runs'> }): ReactNode {
  const { t, common, formatNumber } = useWording();
  const { status, startedAt, durationMs, manual, result, error } = record;
  const outcome = {
    running: '',
    succeeded: describeResult(result, common.jobFigures) || t('cron.nothingToDo'),
    failed: error,
    interrupted: t('cron.interrupted'),
  }[status];
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
        alignItems: 'center',
        gap: '4px 16px',
        my: { xs: -0.5, sm: -1.25 },
      }}
    >
      <Facts>
        <RunTag status={status} />
        <ShortTime at={startedAt} hours24 />
        {durationMs !== null && (
          <span>{t('cron.seconds', { seconds: formatNumber(durationMs / 1000) })}</span>
        )}
        {manual && <span>{t('cron.byHand')}</span>}
      </Facts>
      <Typography color={error ? 'error' : 'textPrimary'} sx={{ overflowWrap: 'anywhere' }}>
        {outcome}
      </Typography>
    </Box>
  );
}

/** Listed in a schedule's page, and so without an address of its own. */
export const jobRuns = defineResource('cron-runs', {
  icon: HistoryOutlined,
  title: ({ job }) => jobName(job),
  columns: [{ field: 'startedAt' }, { field: 'durationMs' }],
  filters: [{ field: 'status', choices: 'runStatuses' }],
  sort: { field: 'startedAt', order: 'DESC' },
  sections: [],
  defaults: {},
  card: RunCard,
});
