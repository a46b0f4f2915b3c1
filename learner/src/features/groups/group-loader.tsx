import type { GroupProgress } from '@hangil/shared/study/contract';
import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import StyleRounded from '@mui/icons-material/StyleRounded';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { Link, useLocation, useParams } from 'react-router';
import { Notice, Pending } from '../../components/states';

import { useWording } from '../../lib/i18n/use-wording';
import { isMissing } from '../../lib/query-client';
import type { GroupDeck } from '../../lib/study/deck';
import { useGroupProgress } from '../../lib/study/progress';
import { useKind } from '../../lib/use-kind';
import { deckOf, fetchGroup, type Group } from './group-source';

export interface Loaded {
  group: Group;
  deck: GroupDeck;
  progress: GroupProgress;
}

/** Loads the group that the address names, with the learner's progress in it. */
export function GroupLoader({ children }: { children: (loaded: Loaded) => ReactNode }): ReactNode {
  const { t, language } = useWording();
  const { groupId = '' } = useParams();
  const kind = useKind();
  const { search } = useLocation();
  // Not fetched again while it is on screen, so that the items never change under a question.
  const group = useQuery({
    queryKey: ['group', kind, groupId],
    queryFn: () => fetchGroup(kind, groupId),
    staleTime: Infinity,
    gcTime: 30_000,
  });
  const progress = useGroupProgress(groupId);
  const deck = useMemo(
    () => group.data && deckOf(group.data, language, search),
    [group.data, language, search],
  );
  const toList = (
    <Button variant="outlined" component={Link} to={`/${kind}-groups`}>
      {t('groups.all')}
    </Button>
  );

  if (group.data && deck && progress.data) {
    if (group.data.itemCount > 0)
      return children({ group: group.data, deck, progress: progress.data });
    return (
      <Notice heading="h1" icon={<StyleRounded />} title={deck.name} text={t('groups.empty')}>
        {toList}
      </Notice>
    );
  }
  if (isMissing(group.error)) {
    return (
      <Notice
        heading="h1"
        icon={<SearchOffRounded />}
        title={t('groups.missing')}
        text={t('groups.missingText')}
      >
        {toList}
      </Notice>
    );
  }
  const error = group.error ?? progress.error;

  return (
    <Pending
      heading="h1"
      title={t('study.failed')}
      error={error}
      retry={() => Promise.all([group.refetch(), progress.refetch()])}
    >
      {toList}
    </Pending>
  );
}
