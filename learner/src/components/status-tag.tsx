import type { LearningStatus } from '@hangil/shared/study/standing';
import CheckRounded from '@mui/icons-material/CheckRounded';
import type { ReactNode } from 'react';
import { useWording } from '../lib/i18n/use-wording';
import { Tag } from './tag';

const TONES = { notStarted: undefined, inProgress: 'info', completed: 'success' } as const;

export function StatusTag({ status }: { status: LearningStatus }): ReactNode {
  const { t } = useWording();
  return (
    <Tag tone={TONES[status]}>
      {status === 'completed' && <CheckRounded />}
      {t(`steps.statuses.${status}`)}
    </Tag>
  );
}
