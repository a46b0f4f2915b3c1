import type { ReactNode } from 'react';
import { useWording } from '../../providers/wording';

interface AmountProps {
  of: 'questions' | 'minutes' | 'points';
  count: number;
}

export function Amount({ of, count }: AmountProps): ReactNode {
  const { t } = useWording();
  return t(`paper.${of}`, { count });
}
