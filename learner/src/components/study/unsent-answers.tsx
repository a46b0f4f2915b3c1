import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { bootWording } from '../../lib/i18n/i18n';
import { useWording } from '../../lib/i18n/use-wording';
import { useStore } from '../../lib/store';
import { retryAnswers, unsent } from '../../lib/study/answer-queue';
import { Callout } from '../callout';

export function UnsentAnswers(): ReactNode {
  const { t } = useWording();
  const count = useStore(unsent);
  if (count === 0) return null;
  return (
    <Callout tone="warning" actions={<Button onClick={retryAnswers}>{bootWording().retry}</Button>}>
      {t('study.unsent', { count })}
    </Callout>
  );
}
