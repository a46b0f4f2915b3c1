import type { Forgetting } from '@hangil/shared/classes/teaching-contract';
import { Box, Card, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { groupsOf } from '../../../components/groups';
import { Meanings } from '../../../components/meanings';
import { Tag } from '../../../components/tag';
import { UserText } from '../../../components/user-text';
import { pagePath } from '../../../generator/places';
import { useWording } from '../../../providers/wording';
import { Crowd } from './crowd';
import { Slips } from './slips';

const card = { display: 'grid', alignContent: 'start', gap: 1.5, p: 2, overflowWrap: 'anywhere' };
const heading = { display: 'flex', justifyContent: 'space-between', alignItems: 'center', gap: 1 };

export function ItemCard({ item }: { item: Forgetting['items'][number] }): ReactNode {
  const { kind, groupId, text, meanings, learners, met, misses, slips } = item;
  const { t } = useWording();
  return (
    <Card component="li" sx={card}>
      <div>
        <Box sx={heading}>
          <Typography variant="h3" sx={{ fontSize: '1.625rem', fontWeight: 800 }}>
            <Link component={RouterLink} to={pagePath(groupsOf(kind), groupId)} color="textPrimary">
              <UserText>{text}</UserText>
            </Link>
          </Typography>
          <Tag tone="neutral">{t('forgetting.times', { count: misses })}</Tag>
        </Box>
        <Typography color="textSecondary">
          {kind === 'grammar' ? t('assigning.kinds.grammar') : <Meanings meanings={meanings} />}
        </Typography>
      </div>
      <Crowd some={learners} of={met} label={t('forgetting.missing', { learners, met })} />
      <Slips slips={slips} />
    </Card>
  );
}

interface MistakeCardProps {
  mistake: Forgetting['mistakes'][number];
  /** How many studied. */
  of: number;
}

export function MistakeCard({ mistake, of }: MistakeCardProps): ReactNode {
  const { code, learners, count, examples } = mistake;
  const { t, common } = useWording();
  return (
    <Card component="li" sx={card}>
      <Box sx={heading}>
        <Typography variant="h3">{common.mistakeKinds[code]}</Typography>
        <Tag tone="neutral">{t('forgetting.times', { count })}</Tag>
      </Box>
      <Crowd some={learners} of={of} label={t('forgetting.making', { learners, of })} />
      <Slips slips={examples} />
    </Card>
  );
}
