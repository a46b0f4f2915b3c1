import TaskAltRounded from '@mui/icons-material/TaskAltRounded';
import type { ReactNode } from 'react';
import { Page } from '../../components/page';
import { Notice } from '../../components/states';
import { useAddress } from '../../components/use-address';
import { useWording } from '../../providers/wording';
import { AttemptRow } from './attempt-row';
import { PagedRows } from './paged-rows';
import { useAttempts } from './queries';
import { ReportList } from './report-list';

export function MarkingPage(): ReactNode {
  const { t } = useWording();
  const attempts = useAttempts({ awaiting: true, page: useAddress().ordinal('page') });
  return (
    <Page title={t('marking.title')} intro={t('marking.intro')}>
      <PagedRows
        label={t('marking.title')}
        query={attempts}
        empty={
          <Notice icon={TaskAltRounded} title={t('marking.empty')} text={t('marking.emptyHint')} />
        }
        row={(attempt) => <AttemptRow key={attempt.id} attempt={attempt} withExam />}
      />
    </Page>
  );
}

export function ReportsPage(): ReactNode {
  const { t } = useWording();
  return (
    <Page title={t('reports.title')} intro={t('reports.intro')}>
      <ReportList />
    </Page>
  );
}
