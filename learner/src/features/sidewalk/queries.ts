import { MAX_PER_PAGE } from '@hangil/shared/http/endpoint';
import type { PostSummary, ShownPost } from '@hangil/shared/sidewalk/contract';
import { type InfiniteData, useQuery } from '@tanstack/react-query';
import { api } from '../../lib/api';
import { groupText } from '../../lib/group-text';
import { useWording } from '../../lib/i18n/use-wording';
import { queryClient } from '../../lib/query-client';

export const FEED_KEY = ['sidewalk', 'feed'];
export const postKey = (id: string): string[] => ['sidewalk', 'post', id];

/** Anything else in an address means nothing, and is ignored. */
export const idIn = (text: string | null): string | undefined => text?.match(/^[0-9a-f]{24}$/)?.[0];

function rewriteFeeds(rewrite: (posts: PostSummary[]) => PostSummary[]): void {
  queryClient.setQueriesData<InfiniteData<{ items: PostSummary[] }>>(
    { queryKey: FEED_KEY },
    (feed) =>
      feed && {
        ...feed,
        pages: feed.pages.map((page) => ({ ...page, items: rewrite(page.items) })),
      },
  );
}

/** Changes a post wherever it is shown. */
export function changePost(id: string, changes: Partial<ShownPost>): void {
  queryClient.setQueryData<ShownPost>(postKey(id), (post) => post && { ...post, ...changes });
  rewriteFeeds((posts) => posts.map((post) => (post.id === id ? { ...post, ...changes } : post)));
}

export const dropFromFeeds = (id: string): void =>
  rewriteFeeds((posts) => posts.filter((post) => post.id !== id));

export const refreshPost = (id: string): void =>
  void queryClient.invalidateQueries({ queryKey: postKey(id) });

/** In the reader's language. The sidewalk works without them, so a failure is quiet. */
export function useTopics(): { id: string; name: string; description: string }[] {
  const { language } = useWording();
  const { data } = useQuery({
    queryKey: ['sidewalk', 'topics'],
    queryFn: () => api('GET /topics', { query: { perPage: MAX_PER_PAGE } }),
    meta: { quiet: true },
  });
  return (data?.items ?? []).map((topic) => ({ id: topic.id, ...groupText(topic, language) }));
}
