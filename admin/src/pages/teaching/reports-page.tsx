import type { ReactNode } from 'react';
import { Page } from '../../components/page';
import { useWording } from '../../providers/wording';
import { ReportList } from './report-list';

export function ReportsPage(): ReactNode {
  const { t } = useWording();
  return (
    <Page title={t('reports.title')} intro={t('reports.intro')}>
      <ReportList />
    </Page>
  );
}
