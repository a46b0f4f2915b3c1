import ScheduleOutlined from '@mui/icons-material/ScheduleOutlined';
import { defineResource } from '../generator/define-resource';
import { EnabledSwitch, RunButton } from './cron/actions';
import { JobInput } from './cron/job-input';
import { JobLabel, jobName, LastRun, NextRun, ScheduleWords } from './cron/labels';
import { ScheduleInput } from './cron/schedule-input';
import { SchedulePage } from './cron/schedule-page';
import { StoppedJobs } from './cron/stopped-jobs';

export const cron = defineResource('cron', {
  icon: ScheduleOutlined,
  title: ({ job }) => jobName(job),
  columns: [
    { field: 'job', render: ({ job }) => <JobLabel job={job} /> },
    { field: 'expression', render: ({ expression }) => <ScheduleWords expression={expression} /> },
    { field: 'nextRunAt', labelled: true, render: (entry) => <NextRun entry={entry} /> },
    { field: 'lastRun', labelled: true, render: (entry) => <LastRun entry={entry} /> },
  ],
  filters: [
    { field: 'job', choices: 'jobs' },
    { field: 'enabled', choices: { true: 'cron.on', false: 'cron.off' } },
  ],
  sort: { field: 'job', order: 'ASC' },
  sections: [
    {
      title: 'cron.whatAndWhen',
      fields: [
        { field: 'job', input: JobInput },
        { field: 'expression', input: ScheduleInput },
      ],
    },
    {
      title: 'fields.status',
      aside: true,
      fields: [{ field: 'enabled', hint: 'cron.enabledHint' }],
    },
  ],
  defaults: { expression: '0 9 * * *', enabled: true },
  actions: [EnabledSwitch, RunButton],
  listNote: StoppedJobs,
  page: SchedulePage,
});
