import { type ReactNode, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { Page } from '../../components/page';
import { Loading } from '../../components/states';
import { Tabs } from '../../components/tabs';
import { useWording } from '../../lib/i18n/use-wording';
import { MissedItems } from './missed-items';
import { MissedQuestions } from './missed-questions';

const TABS = ['items', 'exams'] as const;

export function MistakesPage(): ReactNode {
  const { t } = useWording();
  const [address, setAddress] = useSearchParams();
  const tab = TABS.find((one) => one === address.get('tab')) ?? 'items';
  return (
    <Page title={t('mistakes.title')} width={760}>
      <Tabs
        label={t('mistakes.title')}
        tabs={TABS.map((value) => ({ value, label: t(`mistakes.tabs.${value}`) }))}
        value={tab}
        onChange={(chosen) => setAddress({ tab: chosen }, { replace: true })}
      >
        <Suspense fallback={<Loading />}>
          {tab === 'exams' ? <MissedQuestions /> : <MissedItems />}
        </Suspense>
      </Tabs>
    </Page>
  );
}
