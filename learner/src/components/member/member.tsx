import type { Member } from '@hangil/shared/users/member';
import PersonRounded from '@mui/icons-material/PersonRounded';
import { Avatar, Box } from '@mui/material';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { Tag } from '../tag';

const TONES = ['primary', 'secondary', 'info', 'success', 'warning'] as const;

interface Props {
  /** Null once the account is deleted. */
  member: Member | null;
}

export function memberName(member: Member | null, t: TFunction): string {
  if (!member) return t('member.deleted');
  return member.name ?? t(member.staff ? 'member.staff' : 'member.unnamed');
}

/** Decorative: the name stands beside it. Without a picture, an initial on the member's own colour. */
export function MemberAvatar({ member, size = 40 }: Props & { size?: number }): ReactNode {
  const tone = member && TONES[Number.parseInt(member.id.slice(-4), 16) % TONES.length];
  const [initial] = member?.name?.normalize() ?? '';
  return (
    <Avatar
      aria-hidden
      alt=""
      src={member?.avatarUrl ?? undefined}
      slotProps={{ img: { loading: 'lazy' } }}
      sx={{
        width: size,
        height: size,
        fontSize: size * 0.45,
        fontWeight: 800,
        color: tone ? `${tone}.ink` : 'text.secondary',
        bgcolor: tone ? `${tone}.soft` : 'action.hover',
      }}
    >
      {initial?.toUpperCase() ?? <PersonRounded sx={{ fontSize: size * 0.6 }} />}
    </Avatar>
  );
}

export function MemberName({ member }: Props): ReactNode {
  const { t } = useWording();
  return (
    <span>
      <Box component="bdi" sx={{ fontWeight: 700, color: member ? undefined : 'text.secondary' }}>
        {memberName(member, t)}
      </Box>{' '}
      {member?.staff && member.name !== null && <Tag tone="primary">{t('member.staff')}</Tag>}
    </span>
  );
}
