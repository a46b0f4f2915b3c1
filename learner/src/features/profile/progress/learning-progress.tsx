import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Tabs } from '../../../components/tabs';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { ActivityHistory, TestHistory } from './history';
import { Overview } from './overview';

const VIEWS = ['learning-activities', 'practice-tests'] as const;

export function LearningProgress(): ReactNode {
  const t = useNamespace('progress');
  const [address, setAddress] = useSearchParams();
  const view = VIEWS.find((name) => name === address.get('view')) ?? VIEWS[0];
  return (
    <>
      <Overview />
      <Tabs
        label={t('history')}
        tabs={VIEWS.map((value) => ({ value, label: t(`${value}.title`) }))}
        value={view}
        onChange={(value) =>
          setAddress({ ...Object.fromEntries(address), view: value }, { replace: true })
        }
      >
        {view === 'practice-tests' ? <TestHistory /> : <ActivityHistory />}
      </Tabs>
    </>
  );
}
