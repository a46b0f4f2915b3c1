import type { GradebookRow } from '@hangil/shared/classes/teaching-contract';
import PersonRemoveOutlined from '@mui/icons-material/PersonRemoveOutlined';
import { Box, IconButton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../../components/facts';
import { Tag } from '../../../components/tag';
import { UserText } from '../../../components/user-text';
import { api } from '../../../providers/connection';
import { useWording } from '../../../providers/wording';
import { Asking } from '../asking';

const TONES = { active: 'success', waiting: 'info', trial: 'warning', none: 'error' } as const;

export function MemberRow({ classId, row }: { classId: string; row: GradebookRow }): ReactNode {
  const { id: memberId, userId, name, email, cover, lastStudiedAt } = row;
  const { t, formatDate } = useWording();
  const remove = (): Promise<void> =>
    api('DELETE /admin/classes/{id}/members/{memberId}', { params: { id: classId, memberId } });
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 1.5 }}>
      <Box
        sx={{ flex: 1, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '4px 16px' }}
      >
        <Box sx={{ flex: '1 1 200px', overflowWrap: 'anywhere' }}>
          <Typography sx={{ fontWeight: 700 }}>
            <UserText>{name}</UserText>
          </Typography>
          {email !== name && (
            <Typography variant="body2" color="textSecondary">
              {email}
            </Typography>
          )}
        </Box>
        {userId ? (
          <Facts>
            <span>
              {lastStudiedAt
                ? t('members.lastStudied', { date: formatDate(lastStudiedAt) })
                : t('members.neverStudied')}
            </span>
            <Tag tone={TONES[cover]}>{t(`members.covers.${cover}`)}</Tag>
          </Facts>
        ) : (
          <Tag tone="neutral">{t('gradebook.only.invited')}</Tag>
        )}
      </Box>
      <Asking harmful change="remove" name={name} send={remove}>
        {(ask) => (
          <IconButton aria-label={t('members.remove', { name })} onClick={ask} sx={{ mr: -1 }}>
            <PersonRemoveOutlined fontSize="small" />
          </IconButton>
        )}
      </Asking>
    </Box>
  );
}
