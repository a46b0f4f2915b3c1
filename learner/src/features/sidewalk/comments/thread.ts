import type { ShownComment } from '@hangil/shared/sidewalk/contract';

/** What the reader has done here, laid over the pages fetched, which need not hold it yet. */
export interface OwnChanges {
  written: ShownComment[];
  changed: Record<string, Partial<ShownComment>>;
}

/** A comment goes after all else that stands under its parent, as the server would list it. */
function withWritten(thread: ShownComment[], comment: ShownComment): ShownComment[] {
  if (thread.some(({ id }) => id === comment.id)) return thread;
  if (comment.parentId === null) return [...thread, comment];
  const parent = thread.findIndex(({ id }) => id === comment.parentId);
  if (parent < 0) return thread;
  const beyond = thread.findIndex(({ depth }, index) => index > parent && depth < comment.depth);
  const place = beyond < 0 ? thread.length : beyond;
  return [...thread.slice(0, place), comment, ...thread.slice(place)];
}

/** One that is gone stays only while it has replies, which those of `openEnd` may be on a later page. */
function withoutEmptyPlaces(thread: ShownComment[], openEnd: string | undefined): ShownComment[] {
  const answered = new Set([openEnd ?? '']);
  for (const { id, parentId, state } of [...thread].reverse())
    if (parentId && (state === 'shown' || answered.has(id))) answered.add(parentId);
  return thread.filter(({ id, state }) => state === 'shown' || answered.has(id));
}

/** The comments to show, in reading order: those before the pages still to come, and those after. */
export function arrangeThread(
  fetched: ShownComment[],
  { written, changed }: OwnChanges,
  hasMore: boolean,
): [ShownComment[], ShownComment[]] {
  const all = written.reduce(withWritten, fetched).map((comment) => ({
    ...comment,
    ...changed[comment.id],
    ...(changed[comment.parentId ?? '']?.state === 'deleted' && { replyTo: null }),
  }));
  const lastFetched = fetched.at(-1)?.id;
  const beforeGap = new Set(
    all.slice(0, all.findIndex(({ id }) => id === lastFetched) + 1).map(({ id }) => id),
  );
  const shown = withoutEmptyPlaces(all, hasMore ? lastFetched : undefined);
  if (!hasMore) return [shown, []];
  return [
    shown.filter(({ id }) => beforeGap.has(id)),
    shown.filter(({ id }) => !beforeGap.has(id)),
  ];
}
