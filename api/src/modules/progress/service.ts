import type { Paging } from '@hangil/shared/http/endpoint';
import type { Activity, HistoryRow, TestTaken } from '@hangil/shared/progress/contract';
import type { Context } from '../../platform/context';
import { examsTaken } from '../exams/record-service';
import { lessonsRead } from '../courses/service';
import { groupsStudied, testsTaken } from '../study/history-service';

interface Page<Item> {
  items: Item[];
  total: number;
}

async function lessonActivities(userId: string): Promise<Activity[]> {
  return (await lessonsRead(userId)).map((lesson) => ({
    id: lesson.lessonId,
    kind: 'lesson',
    courseId: lesson.courseId,
    name: lesson.title,
    translations: { name: lesson.translations },
    available: lesson.available,
    date: lesson.readAt.toISOString(),
    status: 'completed',
    done: 1,
    total: 1,
    seconds: null,
  }));
}

/** One page of two lists, latest first. `held` has all of its rows that could be on it or before it. */
async function mergedPage<Row extends HistoryRow>(
  { page, perPage }: Paging,
  held: Page<Row>,
  fetchOthers: (slice: { skip: number; limit: number }) => Promise<{ rows: Row[]; total: number }>,
): Promise<Page<Row>> {
  const start = (page - 1) * perPage;
  // Even if every held row came first, this many others would fall on earlier pages.
  const skip = Math.max(0, start - held.items.length);
  const offset = start - skip;
  const others = await fetchOthers({ skip, limit: offset + perPage });
  const merged = [...others.rows, ...held.items].sort(
    (a, b) => Date.parse(b.date) - Date.parse(a.date),
  );
  return { items: merged.slice(offset, offset + perPage), total: others.total + held.total };
}

export async function listActivities(userId: string, paging: Paging): Promise<Page<Activity>> {
  const items = await lessonActivities(userId);
  return mergedPage(paging, { items, total: items.length }, (slice) =>
    groupsStudied(userId, slice),
  );
}

export async function listTests(
  ctx: Context,
  userId: string,
  paging: Paging,
): Promise<Page<TestTaken>> {
  const exams = await examsTaken(ctx, userId, paging.page * paging.perPage);
  return mergedPage<TestTaken>(paging, exams, (slice) => testsTaken(userId, slice));
}
