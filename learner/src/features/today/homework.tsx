import type { OwnAssignment } from '@hangil/shared/classes/contract';
import { Box, Button, Typography } from '@mui/material';
import { queryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { AssignmentRow } from '../../components/classes/assignment-row';
import { RetryCallout } from '../../components/retry-callout';
import { RowList } from '../../components/row-list';
import { api } from '../../lib/api';
import { CLASSES_KEY, waitForChange } from '../../lib/assignments';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';

const MOST_SHOWN = 3;

interface Pending {
  inClass: boolean;
  items: OwnAssignment[];
  total: number;
}

export const homeworkQuery = queryOptions({
  queryKey: [...CLASSES_KEY, 'today'],
  async queryFn(): Promise<Pending> {
    const [classes, pending] = await Promise.all([
      api('GET /classes', { query: { perPage: 1 } }),
      api('GET /study/assignments', { query: { pending: 'true', perPage: MOST_SHOWN } }),
    ]);
    return { ...pending, inClass: classes.total > 0 };
  },
  refetchOnWindowFocus: true,
  refetchInterval: ({ state }) => waitForChange(state.data?.items, state.dataUpdatedAt),
  meta: { quiet: true },
});

function Assignments({ items, total }: Pending): ReactNode {
  const t = useNamespace('classes');
  const { t: app } = useWording();
  return (
    <Box component="section" aria-label={t('today.title')}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="h3" component="h2">
          {t('today.title')}
        </Typography>
        <Button component={Link} to="/classes" sx={{ flex: 'none', mr: -1 }}>
          {total > items.length ? t('today.all', { total }) : app('nav.classes')}
        </Button>
      </Box>
      <RowList>
        {items.map((assignment) => (
          <AssignmentRow key={assignment.id} assignment={assignment} withClass />
        ))}
      </RowList>
    </Box>
  );
}

/** The assignments that are due soonest. Without any, it draws nothing and fetches no wording. */
export function Homework({ query }: { query: UseQueryResult<Pending> }): ReactNode {
  const { t } = useWording();
  if (query.data) return query.data.total > 0 && <Assignments {...query.data} />;
  return (
    query.isError && <RetryCallout retry={query.refetch}>{t('today.homeworkFailed')}</RetryCallout>
  );
}
