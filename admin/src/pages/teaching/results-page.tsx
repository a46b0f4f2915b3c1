import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { useParams } from 'react-router';
import { AddressTabs } from '../../components/address-tabs';
import { Page } from '../../components/page';
import { MissingRecord } from '../../generator/missing-record';
import { editPath } from '../../generator/places';
import { type Named, shownName } from '../../providers/translated';
import { useWording } from '../../providers/wording';
import { LearnerResults } from './learner-results';
import { useReports } from './queries';
import { RegradeTab } from './regrade/regrade-tab';
import { ReportList } from './report-list';
import { StatisticsTab } from './statistics/statistics-tab';

export function ResultsPage(): ReactNode {
  const { id = '' } = useParams();
  const { t, formatNumber } = useWording();
  const { data, error, refetch } = useGetOne<Named & { id: string }>('practice-exams', {
    id,
  });
  const open = useReports({ examId: id, resolved: false, perPage: 1 }).data?.total;
  if (!data) return <MissingRecord name="practice-exams" error={error} retry={refetch} />;

  return (
    <Page
      title={t('results.title')}
      back={{ to: editPath('practice-exams', id), label: shownName(data) }}
    >
      <AddressTabs
        key={id}
        tabs={[
          {
            name: 'learners',
            label: t('results.tabs.learners'),
            panel: <LearnerResults examId={id} name={shownName(data)} />,
          },
          {
            name: 'questions',
            label: t('results.tabs.questions'),
            panel: <StatisticsTab examId={id} />,
          },
          {
            name: 'reports',
            label: t('results.tabs.reports') + (open ? ` (${formatNumber(open)})` : ''),
            panel: <ReportList examId={id} />,
          },
          { name: 'regrade', label: t('results.tabs.regrade'), panel: <RegradeTab examId={id} /> },
        ]}
      />
    </Page>
  );
}
