import ReportOutlined from '@mui/icons-material/ReportOutlined';
import { defineResource } from '../generator/define-resource';
import { ReportCard } from './sidewalk/report-card';

export const abuseReports = defineResource('abuse-reports', {
  icon: ReportOutlined,
  title: ({ title }) => title,
  columns: [{ field: 'updatedAt' }, { field: 'createdAt' }],
  card: ReportCard,
  filters: [],
  queues: [{ name: 'reported', filter: { resolved: false }, first: true }],
  sort: { field: 'updatedAt', order: 'DESC' },
  sections: [],
  defaults: {},
});
