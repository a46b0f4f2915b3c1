import type { GroupSummary } from '@hangil/shared/content/schemas';
import LockRounded from '@mui/icons-material/LockRounded';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { Flag } from '../flag';
import { Tag } from '../tag';

export function GroupTags({
  group,
}: {
  group: Pick<GroupSummary, 'language' | 'level' | 'free' | 'locked'>;
}): ReactNode {
  const { t, common } = useWording();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75 }}>
      <Tag>
        <Flag language={group.language} width={16} />
        {common.languages[group.language]}
      </Tag>
      <Tag>{common.levels[group.level]}</Tag>
      {group.free && <Tag tone="success">{t('groups.free')}</Tag>}
      {group.locked && (
        <Tag tone="warning">
          <LockRounded />
          {t('groups.locked')}
        </Tag>
      )}
    </Box>
  );
}
