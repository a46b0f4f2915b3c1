import { REPORT_REASONS } from '@hangil/shared/exams/constants';
import FlagOutlined from '@mui/icons-material/FlagOutlined';
import type { ReactNode } from 'react';
import { ExportMenu } from '../../components/export-menu';
import { SelectField } from '../../components/select-field';
import { Notice } from '../../components/states';
import { useAddress } from '../../components/use-address';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import { ListBar, NoMatch } from './list-bar';
import { PagedRows } from './paged-rows';
import { useReports } from './queries';
import { ReportRow } from './report-row';

const STATES = ['open', 'resolved'] as const;
const REASONS = ['', ...REPORT_REASONS] as const;
const ORDERS = ['latest', 'oldest'] as const;

/** Of one exam, or without `examId` of all. */
export function ReportList({ examId }: { examId?: string }): ReactNode {
  const { t } = useWording();
  const { text, choice, ordinal, change } = useAddress();
  const [state, reason, order] = [
    choice('state', STATES),
    choice('reason', REASONS),
    choice('order', ORDERS),
  ];
  const resolved = state === 'resolved';
  const filter = { examId, q: text('q') || undefined, reason: reason || undefined, order };
  const reports = useReports({ ...filter, resolved, page: ordinal('page') });
  const anyReason = t('list.any', { field: t('reports.reason') });
  return (
    <>
      <ListBar search={t('reports.search')}>
        <SelectField
          name={t('fields.status')}
          value={state}
          options={STATES.map((one) => [one, t(`reports.states.${one}`)])}
          onChange={(chosen) => change({ state: chosen })}
        />
        <SelectField
          name={t('reports.reason')}
          value={reason}
          options={REASONS.map((one) => [one, one ? t(`reports.reasons.${one}`) : anyReason])}
          onChange={(chosen) => change({ reason: chosen })}
        />
        <SelectField
          name={t('list.sort')}
          value={order}
          options={ORDERS.map((one) => [one, t(`reports.orders.${one}`)])}
          onChange={(chosen) => change({ order: chosen })}
        />
        <ExportMenu
          name={t('reports.title')}
          fetchAs={(format) =>
            api('GET /admin/question-reports/export', {
              query: { ...filter, resolved: String(resolved), format },
            })
          }
        />
      </ListBar>
      <PagedRows
        label={t('reports.title')}
        query={reports}
        empty={
          (filter.q ?? filter.reason) ? (
            <NoMatch filter="reason" />
          ) : (
            <Notice
              icon={FlagOutlined}
              title={t(`reports.empty.${state}`)}
              text={t('reports.emptyHint')}
            />
          )
        }
        row={(report) => <ReportRow key={report.id} report={report} withExam={!examId} />}
      />
    </>
  );
}
