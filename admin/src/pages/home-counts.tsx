import { Tag } from '../components/tag';
import type { ResourceName } from '@hangil/shared/resources';
import { Card, CardActionArea, Skeleton, Typography } from '@mui/material';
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

function CountLink({ label, resource, filter = {}, drafts }: Count): ReactNode {
  const { t, formatNumber } = useWording();
  const { total, isPending } = useGetList(resource, { ...ONE_ROW, filter });
  const { total: count = 0 } = useGetList(
    resource,
    { ...ONE_ROW, filter: { status: 'draft' } },
    { enabled: drafts === true },
  );
  return (
    <CardActionArea
      component={Link}
      to={resourcePath(resource, filter)}
      sx={{ p: 1.5, borderRadius: 1, '&&': { outlineOffset: -2 } }}
    >
      <Typography variant="body2" color="textSecondary" sx={{ fontWeight: 700 }}>
        {t(label)}
      </Typography>
      <Typography sx={{ fontSize: '1.25rem', fontWeight: 800 }}>
        {isPending ? <Skeleton width={56} /> : total === undefined ? '–' : formatNumber(total)}
      </Typography>
      {count > 0 && <Tag tone="warning">{t('home.drafts', { count })}</Tag>}
    </CardActionArea>
  );
}

export function HomeCounts(): ReactNode {
  const { role } = useUser();
  return (
    <Card
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(124px, 1fr))',
        alignItems: 'start',
        p: { xs: 0.5, sm: 1.5 },
        mb: 2,
      }}
    >
      {COUNTS.filter(({ resource }) => mayOpen(role, resource)).map((count) => (
        <CountLink key={count.label} {...count} />
      ))}
    </Card>
  );
}
