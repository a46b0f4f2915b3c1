import type { FeedQuery } from '@hangil/shared/sidewalk/contract';
import ForumRounded from '@mui/icons-material/ForumRounded';
import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Box, Button } from '@mui/material';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MoreButton } from '../../../components/more-button';
import { PostCard } from '../../../components/post/post-card';
import { Notice, Pending } from '../../../components/states';
import { api } from '../../../lib/api';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useFilters } from '../../../lib/use-filters';
import { bareList, stack } from '../layout';
import { LikeButton } from '../like-button';
import { changePost, FEED_KEY } from '../queries';

const PER_PAGE = 12;

export function PostList(filters: Pick<FeedQuery, 'feed' | 'q' | 'topicId'>): ReactNode {
  const t = useNamespace('sidewalk');
  const { clearFilters } = useFilters();
  const list = useInfiniteQuery({
    queryKey: [...FEED_KEY, filters],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /posts', { query: { ...filters, cursor, perPage: PER_PAGE } }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });
  const posts = list.data?.pages.flatMap(({ items }) => items);

  if (!posts) return <Pending title={t('feed.failed')} error={list.error} retry={list.refetch} />;
  if (posts.length === 0 && (filters.q || filters.topicId)) {
    return (
      <Notice icon={<SearchOffRounded />} title={t('feed.noMatch')}>
        <Button variant="outlined" onClick={clearFilters}>
          {t('feed.showAll')}
        </Button>
      </Notice>
    );
  }
  if (posts.length === 0)
    return <Notice icon={<ForumRounded />} title={t('feed.none')} text={t('feed.noneText')} />;
  return (
    <>
      <Box component="ul" aria-busy={list.isPlaceholderData} sx={{ ...stack, ...bareList }}>
        {posts.map((post) => (
          <PostCard
            key={post.id}
            post={post}
            heading="h2"
            like={<LikeButton kind="posts" target={post} onSaved={changePost} />}
          />
        ))}
      </Box>
      <MoreButton list={list} />
    </>
  );
}
