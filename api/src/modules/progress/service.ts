import type { Activity, Paging, TestTaken } from '@hangil/shared/progress/contract';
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

/** Groups and lessons as one list, latest first. */
export async function listActivities(
  userId: string,
  { page, perPage }: Paging,
): Promise<Page<Activity>> {
  const lessons = await lessonActivities(userId);
  const start = (page - 1) * perPage;
  // Even if every lesson came first, this many groups would fall on earlier pages.
  const skip = Math.max(0, start - lessons.length);
  const offset = start - skip;
  const groups = await groupsStudied(userId, { skip, limit: offset + perPage });
  const merged = [...groups.rows, ...lessons].sort(
    (a, b) => Date.parse(b.date) - Date.parse(a.date),
  );
  return { items: merged.slice(offset, offset + perPage), total: groups.total + lessons.length };
}

export async function listTests(
  userId: string,
  { page, perPage }: Paging,
): Promise<Page<TestTaken>> {
  const { rows, total } = await testsTaken(userId, { skip: (page - 1) * perPage, limit: perPage });
  return { items: rows, total };
}
