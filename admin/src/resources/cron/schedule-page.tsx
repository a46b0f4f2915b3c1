import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Details } from '../../components/details';
import { Page } from '../../components/page';
import { Panel } from '../../components/panel';
import { editPath, useListOf } from '../../generator/places';
import { RecordList } from '../../generator/record-list';
import { zoneName } from '../../providers/zone-name';
import { useWording } from '../../providers/wording';
import { EnabledSwitch, RunButton } from './actions';
import { type Entry, NextRun, ScheduleWords } from './labels';
import { jobRuns } from './runs';
import { StoppedJobs } from './stopped-jobs';

export function SchedulePage({ record }: { record: Entry }): ReactNode {
  const { t, common } = useWording();
  const { id, job, expression, timeZone } = record;
  return (
    <Page
      title={common.jobs[job]}
      intro={t(`cron.does.${job}`)}
      back={useListOf('cron')}
      actions={
        <>
          <Button variant="outlined" component={Link} to={editPath('cron', id)}>
            {t('cron.edit')}
          </Button>
          <RunButton record={record} prominent />
        </>
      }
    >
      <StoppedJobs only={job} />
      <Panel title={t('fields.expression')}>
        <Box sx={{ maxWidth: 560, '& dl': { alignItems: 'center' } }}>
          <Details
            rows={[
              ['cron.repeats', <ScheduleWords key="words" expression={expression} />],
              ['fields.nextRunAt', <NextRun key="next" entry={record} />],
              ['cron.timeZone', zoneName(timeZone)],
              ['fields.enabled', <EnabledSwitch key="switch" record={record} />],
            ]}
          />
        </Box>
      </Panel>
      <Typography variant="h2" sx={{ mt: 4 }}>
        {t('resources.cron-runs.name')}
      </Typography>
      <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5, mb: 2 }}>
        {t('cron.historyHint')}
      </Typography>

      <RecordList resource={jobRuns} only={{ job }} />
    </Page>
  );
}
