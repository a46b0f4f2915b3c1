import type { ResourceName } from '@hangil/shared/resources';
import { Box, Card, CardActionArea, Skeleton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router';
import { mayOpen } from '../providers/auth-provider';
import { useUser } from '../providers/session';
import { type MessageKey, useWording } from '../providers/wording';

interface Count {
  label: MessageKey;
  resource: ResourceName;
  filter: Record<string, string>;
}

const COUNTS: Count[] = [
  { label: 'home.published', resource: 'vocabulary-groups', filter: { status: 'published' } },
  { label: 'home.drafts', resource: 'vocabulary-groups', filter: { status: 'draft' } },
  { label: 'resources.words.name', resource: 'words', filter: {} },
  { label: 'home.students', resource: 'users', filter: { role: 'student' } },
];

function CountCard({ label, resource, filter }: Count): ReactNode {
  const { t, formatNumber } = useWording();
  const { total, isPending } = useGetList(resource, {
    filter,
    sort: { field: 'createdAt', order: 'DESC' },
    pagination: { page: 1, perPage: 1 },
  });
  const search = new URLSearchParams({ filter: JSON.stringify(filter) }).toString();
  return (
    <Card sx={{ flex: '1 1 140px' }}>
      <CardActionArea
        component={Link}
        to={{ pathname: `/${resource}`, search }}
        sx={{ height: '100%', p: { xs: 2, sm: 3 }, '&&': { outlineOffset: -2 } }}
      >
        <Typography variant="body2" color="textSecondary" sx={{ fontWeight: 700 }}>
          {t(label)}
        </Typography>
        <Typography sx={{ fontSize: '2rem', fontWeight: 800 }}>
          {isPending ? <Skeleton width={56} /> : total === undefined ? '–' : formatNumber(total)}
        </Typography>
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
