import { lacksPlan } from '@hangil/shared/classes/constants';
import type { Work } from '@hangil/shared/classes/contract';
import type {
  Gradebook,
  GradebookFilter,
  GradebookRow,
} from '@hangil/shared/classes/teaching-contract';
import { meanOf } from '@hangil/shared/exams/statistics';
import type { Context } from '../../platform/context';
import { inReadingOrder, isFoundBy } from '../../platform/database/list';
import { coversOf } from '../billing/cover-service';
import { Assignment, type ClassRow, Enrolment } from '../classrooms/service';
import { lastStudiedBy } from '../study/class-service';
import { sentenceMarksIn } from '../study/marking-service';
import { peopleOf } from '../users/service';
import { presentAssignments } from './assignment-service';
import { contentsOf } from './contents';
import { workOf } from './work';

const isDone = ({ status }: Work): boolean => status === 'completed';
const isMissing = (work: Work): boolean => work.late && !isDone(work);

/** An exam whose essays wait for their marks has no grade yet. */
const averageOf = (work: Work[]): number | null =>
  meanOf(
    work
      .filter((one) => (isDone(one) || one.late) && one.awaiting === 0)
      .map(({ score, total }) => (score && total ? score / total : 0)),
  );

const ONLY: Record<NonNullable<GradebookFilter['only']>, (row: GradebookRow) => boolean> = {
  withoutPlan: ({ userId, cover }) => userId !== null && lacksPlan(cover),
  behind: ({ work }) => work.some(isMissing),
  invited: ({ userId }) => userId === null,
};

function compare(a: GradebookRow, b: GradebookRow, sort: GradebookFilter['sort']): number {
  const difference =
    sort === 'completed' || sort === 'average'
      ? (a[sort] ?? -1) - (b[sort] ?? -1)
      : inReadingOrder.compare(a[sort] ?? '', b[sort] ?? '');
  return difference || inReadingOrder.compare(a.name, b.name) || a.id.localeCompare(b.id);
}

/** Every row that matches. A class is small enough to be searched and sorted once it is loaded. */
export async function gradebookOf(
  ctx: Context,
  { _id: classId, language }: ClassRow,
  { q, only, sort, order }: GradebookFilter,
): Promise<Gradebook> {
  const [places, assignments] = await Promise.all([
    Enrolment.find({ classId }).lean(),
    Assignment.find({ classId }).sort({ dueAt: 1, _id: 1 }).lean(),
  ]);
  const userIds = places.flatMap(({ userId }) => userId ?? []);
  const contentOf = await contentsOf(assignments);
  const [columns, workOn, personOf, covers, lastStudied, marks] = await Promise.all([
    presentAssignments(ctx, assignments),
    workOf(ctx, userIds, { assignments, contentOf }, 'teacher'),
    peopleOf(userIds),
    coversOf(ctx, userIds),
    lastStudiedBy(userIds),
    sentenceMarksIn(classId),
  ]);

  const rows = places.map(({ _id, userId, joinedAt, email = '', fullName }): GradebookRow => {
    const person = userId ? personOf(userId) : undefined;
    const work = assignments.map((assignment, at) => {
      const done = workOn(userId ?? _id, assignment);
      // Nobody owes what was due before they joined, or what has been withdrawn.
      const owed = joinedAt !== undefined && joinedAt < assignment.dueAt;
      return {
        ...done,
        late: done.late && owed && (isDone(done) || columns[at]?.available === true),
      };
    });
    const { marked = 0, mean = null } = marks.find((one) => one._id.equals(userId)) ?? {};
    return {
      id: _id.toString(),
      userId: userId?.toString() ?? null,
      name: person?.name ?? (fullName || email),
      email: person?.email ?? email,
      joinedAt: joinedAt?.toISOString() ?? null,
      cover: userId ? covers.of(userId, language) : 'none',
      lastStudiedAt: lastStudied.get(String(userId))?.toISOString() ?? null,
      work,
      completed: work.filter(isDone).length,
      average: averageOf(work),
      sentences: { marked, mean },
    };
  });

  const isFound = isFoundBy(q);
  const items = rows
    .filter((row) => !only || ONLY[only](row))
    .filter(({ name, email }) => isFound(name, email))
    .sort((a, b) => compare(a, b, sort) * (order === 'ASC' ? 1 : -1));
  return {
    items,
    total: items.length,
    assignments: columns.map((column, at) => ({
      ...column,
      completed: rows.filter(({ work }) => work[at]?.status === 'completed').length,
    })),
  };
}
