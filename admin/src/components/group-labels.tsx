import type { ContentKind } from '@hangil/shared/content/constants';
import type { PublishStatus } from '@hangil/shared/content/constants';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../providers/wording';
import { Tag } from './tag';

const TONES = { draft: 'warning', published: 'success', archived: 'neutral' } as const;

export function StatusTag({ status }: { status: PublishStatus }): ReactNode {
  const { common } = useWording();
  return <Tag tone={TONES[status]}>{common.statuses[status]}</Tag>;
}

export function ItemCount({ kind, count }: { kind: ContentKind; count: number }): ReactNode {
  const { t } = useWording();
  return (
    <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
      {t(`group.count.${kind}`, { count })}
    </Box>
  );
}
