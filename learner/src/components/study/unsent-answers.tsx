import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { useStore } from '../../lib/store';
import { retryAnswers, unsent } from '../../lib/study/answer-queue';
import { RetryCallout } from '../retry-callout';

export function UnsentAnswers(): ReactNode {
  const { t } = useWording();
  const count = useStore(unsent);
  if (count === 0) return null;
  return <RetryCallout retry={retryAnswers}>{t('study.unsent', { count })}</RetryCallout>;
}
