import type { ShownComment } from '@hangil/shared/sidewalk/contract';
import { describe, expect, test } from 'vitest';
import { openThread } from './fetch-thread';
import { arrangeThread } from './thread';

/** Each letter is a level: `ab` answers `a`. */
const comment = (id: string): ShownComment => ({
  id,
  postId: 'post',
  parentId: id.slice(0, -1) || null,
  depth: id.length - 1,
  author: null,
  replyTo: { id: 'member', name: 'Lan', avatarUrl: null, staff: false },
  body: id,
  state: 'shown',
  createdAt: '2026-01-01T00:00:00.000Z',
  editedAt: null,
  liked: false,
  likeCount: 0,
  mine: false,
});
const comments = (ids: string) => ids.split(' ').filter(Boolean).map(comment);
const idsOf = (thread: ShownComment[]) => thread.map(({ id }) => id).join(' ');

describe('arrangeThread', () => {
  test.each([
    [
      'a reply follows its older siblings and theirs',
      'a aa aaa b',
      'ab',
      '',
      false,
      'a aa aaa ab b|',
    ],
    ['a comment waits beyond the pages to come', 'a b', 'z za', '', true, 'a b|z za'],
    ['so does a reply whose siblings may go on', 'a b ba', 'aa bz', '', true, 'a aa b ba|bz'],
    ['one that a later page brought shows once', 'a z', 'z', '', false, 'a z|'],
    ['a reply to something not in view is left out', 'a', 'ba', '', false, 'a|'],
    ['a deleted comment holds its replies', 'a aa b', '', 'a b', false, 'a aa|'],
    ['and goes with the last of them', 'a aa aaa b', '', 'a aa aaa', false, 'b|'],
    ['unless more may be on the next page', 'a aa', '', 'a aa', true, 'a aa|'],
  ])('%s', (_, fetched, written, deleted, hasMore, expected) => {
    const changed = Object.fromEntries(
      comments(deleted).map(({ id }) => [id, { state: 'deleted' as const }]),
    );
    const parts = arrangeThread(
      comments(fetched),
      { written: comments(written), changed },
      hasMore,
    );
    expect(parts.map(idsOf).join('|')).toBe(expected);
  });

  test('replies stop naming the author of a deleted comment', () => {
    const [thread] = arrangeThread(
      comments('a aa aaa'),
      { written: [], changed: { a: { state: 'deleted' } } },
      false,
    );
    expect(thread.slice(1).map(({ replyTo }) => replyTo?.name)).toEqual([undefined, 'Lan']);
  });
});

describe('openThread', () => {
  const thread = comments('a b c ca cb cc cd d e f');
  const placeOf = (wanted?: string) => thread.findIndex(({ id }) => id === wanted);
  async function fetchPage({ after, from }: { after?: string; from?: string }) {
    const start = after ? placeOf(after) + 1 : Math.max(0, placeOf(from?.slice(0, -1) || from));
    const items = thread.slice(start, start + 2);
    return { items, next: start + 2 < thread.length ? items[1]!.id : null };
  }

  test.each([
    [undefined, 'a b', undefined],
    ['b', 'a b', undefined],
    ['e', 'e f', true],
    ['cd', 'c ca cb cc cd d', true],
    ['x', 'a b', undefined],
    ['cx', 'a b', undefined],
  ])('at %s it shows %s', async (target, expected, startsLate) => {
    const page = await openThread(fetchPage, target);
    expect([idsOf(page.items), page.startsLate]).toEqual([expected, startsLate]);
  });
});
