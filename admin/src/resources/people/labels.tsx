import type { RecordOf } from '@hangil/shared/resources';
import type { ReactNode } from 'react';
import { Tag } from '../../components/tag';
import { useWording } from '../../providers/wording';

export type User = RecordOf<'users'>;

const PLAN_TONES = {
  trial: 'info',
  active: 'success',
  cancelled: 'warning',
  expired: 'neutral',
} as const;

export function Plan({ subscription }: Pick<User, 'subscription'>): ReactNode {
  const { common } = useWording();
  if (!subscription) return null;
  const { status } = subscription;
  return <Tag tone={PLAN_TONES[status]}>{common.subscriptionStatuses[status]}</Tag>;
}

export function LastActive({ user }: { user: User }): ReactNode {
  const { common, formatDate } = useWording();
  const { suspendedAt, invitation, lastActiveAt: at } = user;
  if (suspendedAt) return <Tag tone="error">{common.userActivities.suspended}</Tag>;
  if (invitation) return <Tag tone="warning">{common.userActivities.invited}</Tag>;
  return at ? <time dateTime={at}>{formatDate(at)}</time> : common.userActivities.never;
}
