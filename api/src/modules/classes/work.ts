import type { Work } from '@hangil/shared/classes/contract';
import { statusOf } from '@hangil/shared/study/standing';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { groupBy } from '../../platform/group-by';
import type { AssignmentRow } from '../classrooms/service';
import { type AttemptHeading, attemptsAt, isWithheld } from '../exams/class-service';
import { type StandingRow, standingsOf } from '../study/class-service';
import { type Content, contentIdsOf, type ContentOf, isClassOnly } from './contents';

type Progress = Omit<Work, 'late' | 'completedAt'> & { completedAt: Date | null };

const NO_ATTEMPT = { attemptId: null, awaiting: 0 };

/** A group stays completed when a word is forgotten later, but not when the teacher adds one. */
function groupProgress(standing: StandingRow | undefined, content: Content | undefined): Progress {
  const total = content && content.kind !== 'exam' ? content.itemCount : (standing?.total ?? 0);
  if (!standing) return { status: 'notStarted', score: 0, total, completedAt: null, ...NO_ATTEMPT };
  const mastered = (standing.completedOf ?? -1) >= total;
  const status = mastered ? 'completed' : statusOf(standing, total);
  const done = status === 'completed';
  return {
    status,
    score: done ? total : standing.known,
    total,
    completedAt: done ? (mastered && standing.completedAt) || standing.lastAt : null,
    ...NO_ATTEMPT,
  };
}

/** The first attempt that was handed in since it was set counts, as any later one has seen the keys. */
function countedAttempt(
  attempts: AttemptHeading[],
  { _id, classId, createdAt, opensAt }: AssignmentRow,
  content: Content | undefined,
): AttemptHeading | undefined {
  const booked = attempts.find(({ assignmentId }) => assignmentId?.equals(_id));
  if (booked || isClassOnly(content)) return booked;
  const from = opensAt && opensAt > createdAt ? opensAt : createdAt;
  const own = attempts.filter(
    ({ classIds = [], withheldUntil }) =>
      !withheldUntil && (classIds.length === 0 || classIds.some((id) => id.equals(classId))),
  );
  const handed = own
    .filter(({ submission }) => submission && submission.at >= from)
    .sort((a, b) => Number(a.submission?.at) - Number(b.submission?.at));
  return handed[0] ?? own.find(({ status }) => status === 'open');
}

function examProgress(attempt: AttemptHeading | undefined, hidden: boolean): Progress {
  const submission = hidden ? undefined : attempt?.submission;
  return {
    status: attempt ? (attempt.submission ? 'completed' : 'inProgress') : 'notStarted',
    score: submission?.score ?? null,
    total: attempt?.submission?.maxScore ?? 0,
    completedAt: attempt?.submission?.at ?? null,
    attemptId: attempt?._id.toString() ?? null,
    awaiting: submission?.awaiting ?? 0,
  };
}

const keyOf = (userId: Id, contentId: Id): string => `${userId.toString()}/${contentId.toString()}`;

/** Loads these learners' work, and returns a look-up. Only a teacher reads a score that is withheld. */
export async function workOf(
  ctx: Context,
  userIds: Id[],
  { assignments, contentOf }: { assignments: AssignmentRow[]; contentOf: ContentOf },
  reader: 'teacher' | 'learner',
): Promise<(userId: Id, assignment: AssignmentRow) => Work> {
  const { groupIds, examIds } = contentIdsOf(assignments);
  const [standingRows, attemptRows] = await Promise.all([
    standingsOf(userIds, groupIds),
    attemptsAt(ctx, userIds, examIds),
  ]);
  const standings = new Map(standingRows.map((row) => [keyOf(row.userId, row.groupId), row]));
  const attempts = groupBy(attemptRows, ({ userId, examId }) => keyOf(userId, examId));
  const now = ctx.clock.now();

  return (userId, assignment) => {
    const [key, content] = [keyOf(userId, assignment.contentId), contentOf(assignment)];
    const attempt = countedAttempt(attempts.get(key) ?? [], assignment, content);
    const { completedAt, ...progress } =
      assignment.kind === 'exam'
        ? examProgress(attempt, reader === 'learner' && isWithheld(attempt ?? {}, now))
        : groupProgress(standings.get(key), content);
    return {
      ...progress,
      completedAt: completedAt?.toISOString() ?? null,
      late: (completedAt ?? now) > assignment.dueAt,
    };
  };
}
