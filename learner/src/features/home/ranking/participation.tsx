import { Button } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useDisplayName } from '../../../components/member/use-display-name';
import { RetryCallout } from '../../../components/retry-callout';
import { api } from '../../../lib/api';
import { useFetchedUser } from '../../../lib/auth';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { queryClient } from '../../../lib/query-client';
import { OwnRow } from '../own-row';
import { homeQuery, participationQuery } from '../queries';

/** A student joins the ranking, leaves it, or comes back. */
export function Participation(): ReactNode {
  const t = useNamespace('home');
  const { data: profile, error, refetch } = useQuery(participationQuery);
  // The name may also be chosen further down the page, for a review.
  const user = useFetchedUser();
  const { withName, nameDialog } = useDisplayName();
  const { mutate, isPending } = useMutation({
    mutationFn: (ranked: boolean) => api('PUT /profile', { body: { ranked } }),
    async onSuccess(saved) {
      await queryClient.invalidateQueries(homeQuery);
      queryClient.setQueryData(participationQuery.queryKey, saved);
    },
  });
  if (!profile) return error && <RetryCallout retry={refetch}>{error.message}</RetryCallout>;

  const name = user?.displayName ?? profile.displayName;
  const isIn = name !== null && profile.ranked;
  const [text, action] =
    name === null
      ? [t('ranking.nameless'), t('ranking.join')]
      : isIn
        ? [t('ranking.in', { name }), t('ranking.leave')]
        : [t('ranking.out'), t('ranking.rejoin')];
  return (
    <OwnRow text={text}>
      {/* Never disabled, which would drop the keyboard's focus. */}
      <Button
        variant={isIn ? 'outlined' : 'contained'}
        aria-busy={isPending}
        onClick={() => isPending || withName(() => mutate(!isIn))}
      >
        {action}
      </Button>
      {nameDialog}
    </OwnRow>
  );
}
