import type { OwnAssignment } from '@hangil/shared/classes/contract';
import LockRounded from '@mui/icons-material/LockRounded';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { isPending, isWithheld } from '../../lib/assignments';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { formatMoment } from '../../lib/moment';
import { StatusTag } from '../status-tag';
import { Tag } from '../tag';

function Standing({ assignment }: { assignment: OwnAssignment }): ReactNode {
  const t = useNamespace('classes');
  const { language } = useWording();
  const { state, opensAt, work } = assignment;
  if (isWithheld(assignment)) return <Tag tone="info">{t('work.withheld')}</Tag>;
  if (state === 'closed' && work.status === 'notStarted')
    return <Tag tone="error">{t('work.missed')}</Tag>;
  if (state === 'scheduled' && opensAt && work.status !== 'completed')
    return <Tag tone="info">{t('work.opens', { time: formatMoment(opensAt, language) })}</Tag>;
  return <StatusTag status={work.status} />;
}

export function WorkTags({ assignment }: { assignment: OwnAssignment }): ReactNode {
  const t = useNamespace('classes');
  const { kind, classOnly, locked, work } = assignment;
  const pending = isPending(assignment);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75 }}>
      {pending && work.late && <Tag tone="error">{t('work.overdue')}</Tag>}
      <Standing assignment={assignment} />
      {work.status === 'completed' && work.late && !classOnly && <Tag>{t('work.late')}</Tag>}
      {kind === 'exam' && work.score !== null && (
        <Tag tone="primary">{t('work.score', { score: work.score, total: work.total })}</Tag>
      )}
      {work.awaiting > 0 && <Tag tone="warning">{t('work.awaiting')}</Tag>}
      {pending && locked && (
        <Tag tone="warning">
          <LockRounded />
          {t('work.locked')}
        </Tag>
      )}
    </Box>
  );
}
