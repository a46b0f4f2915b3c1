import type { ShownComment, ThreadQuery } from '@hangil/shared/sidewalk/contract';

export interface ThreadPage {
  items: ShownComment[];
  next: string | null;
  /** There are comments before these. */
  startsLate?: boolean;
}

type Fetch = (query: Pick<ThreadQuery, 'after' | 'from'>) => Promise<ThreadPage>;

/** The thread's first page or, if `targetId` is further on, the stretch from what it answers down to it. */
export async function openThread(
  fetchPage: Fetch,
  targetId: string | undefined,
): Promise<ThreadPage> {
  const holdsTarget = (items: ShownComment[]): boolean => items.some(({ id }) => id === targetId);
  const first = await fetchPage({});
  if (!targetId || !first.next || holdsTarget(first.items)) return first;

  let { items, next } = await fetchPage({ from: targetId });
  const [head] = items;
  if (!head) return first;
  // Its parent may have pages of older replies. Once past them all, it is not coming.
  while (next && !holdsTarget(items) && items.slice(1).every(({ depth }) => depth > head.depth)) {
    const page = await fetchPage({ after: next });
    [items, next] = [[...items, ...page.items], page.next];
  }
  return holdsTarget(items) ? { items, next, startsLate: head.id !== first.items[0]?.id } : first;
}
