import { RequestError } from '@hangil/shared/http/request-error';
import type { ShownComment } from '@hangil/shared/sidewalk/contract';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../../lib/api';
import { refreshPost } from '../queries';
import { openThread, type ThreadPage } from './fetch-thread';
import { arrangeThread, type OwnChanges } from './thread';

const PER_PAGE = 30;

export interface ThreadActions {
  write: (body: string, parentId?: string) => Promise<void>;
  change: (id: string, changes: Partial<ShownComment>) => void;
}

interface Thread {
  list: UseInfiniteQueryResult;
  /** Before and after the pages still to come. */
  parts: [ShownComment[], ShownComment[]];
  startsLate: boolean;
  targetGone: boolean;
  /** The comment just written, or else the one in the address. */
  markedId: string | undefined;
  actions: ThreadActions;
}

/** The form has no field for the parent, so that refusal is given as the whole form's. */
function inOwnWords(error: unknown): never {
  const reason = error instanceof RequestError && error.errors.parentId;
  throw reason ? new RequestError(reason, error.status) : error;
}

export function useThread(postId: string, targetId: string | undefined): Thread {
  const params = { id: postId };
  const fetchPage = (query: { after?: string; from?: string }): Promise<ThreadPage> =>
    api('GET /posts/{id}/comments', { params, query: { ...query, perPage: PER_PAGE } });
  const list = useInfiniteQuery({
    queryKey: ['sidewalk', 'thread', postId, targetId],
    queryFn: ({ pageParam: after }) =>
      after ? fetchPage({ after }) : openThread(fetchPage, targetId),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    // The reader's own changes go with the page, so the next visit starts afresh.
    gcTime: 0,
    meta: { quiet: true },
  });
  const [own, setOwn] = useState<OwnChanges>({ written: [], changed: {} });
  const fetched = list.data?.pages.flatMap(({ items }) => items) ?? [];

  const actions: ThreadActions = {
    async write(body, parentId) {
      const comment = await api('POST /posts/{id}/comments', {
        params,
        body: { body, parentId },
      }).catch(inOwnWords);
      setOwn((before) => ({ ...before, written: [...before.written, comment] }));
      refreshPost(postId);
    },
    change(id, changes) {
      setOwn(({ written, changed }) => ({
        written,
        changed: { ...changed, [id]: { ...changed[id], ...changes } },
      }));
      if (changes.state === 'deleted') refreshPost(postId);
    },
  };
  return {
    list,
    actions,
    parts: arrangeThread(fetched, own, list.hasNextPage),
    startsLate: list.data?.pages[0]?.startsLate === true,
    targetGone:
      targetId !== undefined &&
      list.isSuccess &&
      !fetched.some(({ id, state }) => id === targetId && state === 'shown'),
    markedId: own.written.at(-1)?.id ?? targetId,
  };
}
