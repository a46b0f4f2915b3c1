import type { Attempt } from '@hangil/shared/exams/attempt';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { api } from '../../lib/api';
import { useAuth } from '../../lib/auth';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { NotLoaded } from './not-loaded';
import { Sitting } from './sitting';
import { usePaths } from '../../lib/exam/use-paths';

let justStarted: Attempt | undefined;

/** Spares an attempt that has just begun a second download, with its clock already running. */
export function handOver(attempt: Attempt): void {
  justStarted = attempt;
}

async function load(id: string): Promise<Attempt> {
  const handed = justStarted;
  justStarted = undefined;
  return handed?.id === id ? handed : api('GET /attempts/{id}', { params: { id } });
}

export function AttemptLoader({ id }: { id: string }): ReactNode {
  // Waited for first, since the clock is set from the response at the moment that it is drawn.
  useNamespace('exams');
  const { user } = useAuth();
  const paths = usePaths();
  // Fetched once and never kept: an old copy would set the clock back.
  const query = useQuery({
    queryKey: ['exam-sitting', id],
    queryFn: () => load(id),
    staleTime: 'static',
    gcTime: 0,
    meta: { quiet: true },
  });
  if (!query.data || !user) return <NotLoaded query={query} />;
  if (query.data.status === 'submitted') return <Navigate replace to={paths.result(id)} />;
  return <Sitting userId={user.id} first={query.data} />;
}
