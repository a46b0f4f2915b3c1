import type { RecordOf } from '@hangil/shared/resources';
import ArrowForwardRounded from '@mui/icons-material/ArrowForwardRounded';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router';
import { Excerpt } from '../../components/excerpt';
import { Facts } from '../../components/facts';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { useLabels } from '../../pages/teaching/labels';
import { attemptPath } from '../../pages/teaching/paths';
import { translated } from '../../providers/translated';
import { useWording } from '../../providers/wording';
import { SentenceForm } from './sentence-form';

interface WorkProps {
  record: RecordOf<'marking'>;
}

function Essay({ record: { id, text, awaiting } }: WorkProps): ReactNode {
  const { t } = useWording();
  const { classId }: { classId?: string } = useListContext().filterValues;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '12px 24px' }}>
      <Typography sx={{ flex: '1 1 280px', minWidth: 0, fontSize: '1.0625rem' }}>
        <Excerpt>{text}</Excerpt>
      </Typography>
      <Button
        data-marking
        variant={awaiting > 0 ? 'contained' : 'outlined'}
        endIcon={<ArrowForwardRounded />}
        component={Link}
        to={attemptPath(id, classId)}
      >
        {awaiting > 0 ? t('marking.markEssays', { count: awaiting }) : t('marking.open')}
      </Button>
    </Box>
  );
}

export function WorkCard({ record }: WorkProps): ReactNode {
  const { kind, learner, classes, text, awaiting, points, maxPoints } = record;
  const { t, formatDateTime } = useWording();
  const { nameOf, outOf } = useLabels();
  return (
    <>
      <div>
        <Box sx={{ display: 'flex', alignItems: 'baseline', gap: 1.5, mb: 0.5 }}>
          <Typography variant="h3" component="h2" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
            <UserText>{`${nameOf(learner)} · ${translated('title', record)}`}</UserText>
          </Typography>
          {awaiting === 0 && points !== null && (
            <Tag tone="success">{outOf(points, maxPoints)}</Tag>
          )}
        </Box>
        <Facts>
          <Tag tone={kind === 'essay' ? 'info' : 'neutral'}>{t(`marking.kinds.${kind}`)}</Tag>
          <span>
            <UserText>
              {classes.map(({ name }) => name).join(', ') || t('marking.noClass')}
            </UserText>
          </span>
          <time dateTime={record.createdAt}>{formatDateTime(record.createdAt)}</time>
        </Facts>
      </div>
      {kind === 'essay' ? (
        <Essay record={record} />
      ) : (
        <>
          <Typography lang={record.language} sx={{ fontSize: '1.25rem', overflowWrap: 'anywhere' }}>
            {text}
          </Typography>
          <SentenceForm record={record} />
        </>
      )}
    </>
  );
}
