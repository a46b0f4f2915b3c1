import {
  keepPreviousData,
  type QueryKey,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';

interface Pages<Item> {
  /** Every page fetched so far, once the first has come. */
  items: Item[] | undefined;
  list: UseInfiniteQueryResult;
}

/** A list that grows page by page. */
export function usePages<Item extends { id: string }>(
  queryKey: QueryKey,
  fetchPage: (page: number) => Promise<{ items: Item[]; total: number }>,
  /** How long after `now` the list is fetched again. */
  wait?: (items: Item[], now: number) => number | false,
): Pages<Item> {
  const list = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: 1,
    getNextPageParam: ({ total, items }, pages) =>
      items.length > 0 && pages.flatMap((page) => page.items).length < total
        ? pages.length + 1
        : undefined,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      wait?.(state.data?.pages.flatMap(({ items }) => items) ?? [], state.dataUpdatedAt) ?? false,
  });
  // A row added meanwhile pushes another onto the next page too.
  const byId =
    list.data &&
    new Map(list.data.pages.flatMap(({ items }) => items).map((item) => [item.id, item]));
  return { items: byId && [...byId.values()], list };
}
