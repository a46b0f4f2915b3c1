import { hasErrorCode } from '@hangil/shared/http/request-error';
import type { GroupProgress } from '@hangil/shared/study/contract';
import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import StyleRounded from '@mui/icons-material/StyleRounded';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { Link, useParams } from 'react-router';
import { Failed, Loading, Notice } from '../../components/states';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { isMissing } from '../../lib/query-client';
import type { Deck } from '../../lib/study/deck';
import { useGroupProgress } from '../../lib/study/progress';
import { type Group, wordDeck } from './word-deck';

export interface Loaded {
  group: Group;
  deck: Deck;
  progress: GroupProgress;
}

/** A locked group comes without its words, so that the page can still say what it is. */
async function fetchGroup(id: string): Promise<Group> {
  try {
    return await api('GET /vocabulary-groups/{id}', { params: { id } });
  } catch (error) {
    if (!hasErrorCode(error, 'subscription_required')) throw error;
    return { ...(await api('GET /vocabulary-groups/{id}/summary', { params: { id } })), words: [] };
  }
}

/** Loads the group that the address names, with the learner's progress in it. */
export function GroupLoader({ children }: { children: (loaded: Loaded) => ReactNode }): ReactNode {
  const { t, language } = useWording();
  const { groupId = '' } = useParams();
  // Not fetched again while it is on screen, so that the words never change under a question.
  const group = useQuery({
    queryKey: ['vocabulary-group', groupId],
    queryFn: () => fetchGroup(groupId),
    staleTime: Infinity,
    gcTime: 30_000,
  });
  const progress = useGroupProgress(groupId);
  const deck = useMemo(() => group.data && wordDeck(group.data, language), [group.data, language]);
  const toList = (
    <Button variant="outlined" component={Link} to="/vocabulary-groups">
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
  if (!error) return <Loading />;
  return (
    <Failed
      heading="h1"
      title={t('study.failed')}
      error={error}
      retry={() => Promise.all([group.refetch(), progress.refetch()])}
    >
      {toList}
    </Failed>
  );
}
