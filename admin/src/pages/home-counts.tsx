import { Tag } from '../components/tag';
import type { ResourceName } from '@hangil/shared/resources';
import { Box, Card, CardActionArea, Skeleton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router';
import { resourcePath } from '../generator/places';
import { mayOpen } from '../providers/auth-provider';
import { useUser } from '../providers/session';
import { type MessageKey, useWording } from '../providers/wording';

interface Count {
  label: MessageKey;
  resource: ResourceName;
  filter?: Record<string, string>;
  /** Also says how many are drafts. */
  drafts?: true;
}

const COUNTS: Count[] = [
  { label: 'resources.courses.name', resource: 'courses', drafts: true },
  { label: 'resources.vocabulary-groups.name', resource: 'vocabulary-groups', drafts: true },
  { label: 'resources.words.name', resource: 'words' },
  { label: 'resources.grammar-groups.name', resource: 'grammar-groups', drafts: true },
  { label: 'resources.grammar-items.name', resource: 'grammar-items' },
  { label: 'resources.practice-exams.name', resource: 'practice-exams', drafts: true },
  { label: 'home.students', resource: 'users', filter: { role: 'student' } },
];

const ONE_ROW = {
  sort: { field: 'createdAt', order: 'DESC' },
  pagination: { page: 1, perPage: 1 },
} as const;

function CountCard({ label, resource, filter = {}, drafts }: Count): ReactNode {
  const { t, formatNumber } = useWording();
  const { total, isPending } = useGetList(resource, { ...ONE_ROW, filter });
  const { total: count = 0 } = useGetList(
    resource,
    { ...ONE_ROW, filter: { status: 'draft' } },
    { enabled: drafts === true },
  );
  return (
    <Card sx={{ flex: '1 1 140px' }}>
      <CardActionArea
        component={Link}
        to={resourcePath(resource, filter)}
        sx={{ height: '100%', p: 2, '&&': { outlineOffset: -2 } }}
      >
        <Typography variant="body2" color="textSecondary" sx={{ fontWeight: 700 }}>
          {t(label)}
        </Typography>
        <Typography sx={{ fontSize: '2rem', fontWeight: 800 }}>
          {isPending ? <Skeleton width={56} /> : total === undefined ? '–' : formatNumber(total)}
        </Typography>
        {count > 0 && <Tag tone="warning">{t('home.drafts', { count })}</Tag>}
      </CardActionArea>
    </Card>
  );
}

export function HomeCounts(): ReactNode {
  const { role } = useUser();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 2, mb: 2 }}>
      {COUNTS.filter(({ resource }) => mayOpen(role, resource)).map((count) => (
        <CountCard key={count.label} {...count} />
      ))}
    </Box>
  );
}
