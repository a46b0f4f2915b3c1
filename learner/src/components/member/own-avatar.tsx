import type { CurrentUser } from '@hangil/shared/users/schemas';
import type { ReactNode } from 'react';
import { MemberAvatar } from './member';

interface Props {
  /** What the browser stores has no picture, since its link expires. */
  user: Pick<CurrentUser, 'id' | 'name'> & Partial<CurrentUser>;
  size: number;
}

export function OwnAvatar({ user, size }: Props): ReactNode {
  const { id, name, displayName, avatarUrl = null } = user;
  return (
    <MemberAvatar member={{ id, name: displayName ?? name, avatarUrl, staff: false }} size={size} />
  );
}
