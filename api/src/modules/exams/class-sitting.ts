import type { ExamDetails } from '@hangil/shared/exams/contract';
import { hasAccess } from '@hangil/shared/users/roles';
import { AppError, fieldError } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { after } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { type AssignmentRow, isDueAfter } from '../classrooms/service';
import { findUsers } from '../users/service';
import { Attempt, type AttemptRow } from './attempt-model';
import type { ExamRow } from './model';
import { GRACE } from './timetable';

/** Staff sit a class-only exam like any other. */
export const needsAssignment = (caller: Caller, exam: Pick<ExamRow, 'classOnly'>): boolean =>
  exam.classOnly === true && !hasAccess(caller.role, 'staff');

/** Answers come out only when nobody's save can count any more. */
export const termsOf = (dueAt: Date): Required<Pick<AttemptRow, 'closesAt' | 'withheldUntil'>> => ({
  closesAt: dueAt,
  withheldUntil: after(dueAt, GRACE),
});

export const isWithheld = ({ withheldUntil }: { withheldUntil?: Date }, now: Date): boolean =>
  withheldUntil !== undefined && now <= withheldUntil;

/** The same, as a filter for rows that are not. */
export const releasedAt = (now: Date): { withheldUntil: object } => ({
  withheldUntil: { $not: { $gte: now } },
});

type State = NonNullable<ExamDetails['sitting']>['state'];

export interface Sitting {
  assignment: AssignmentRow;
  state: State;
}

/** When a learner has been set one exam several times, the first of these decides. */
const PRECEDENCE: State[] = ['open', 'scheduled', 'sat', 'missed'];

export async function sittingOf(
  userId: string,
  assignments: AssignmentRow[],
  now: Date,
): Promise<Sitting | undefined> {
  const used = await Attempt.distinct('assignmentId', {
    userId,
    assignmentId: { $in: assignments.map(({ _id }) => _id) },
    status: 'submitted',
  });
  const stateOf = ({ _id, opensAt, dueAt }: AssignmentRow): State => {
    if (used.some((id) => _id.equals(id))) return 'sat';
    if (dueAt <= now) return 'missed';
    return opensAt && opensAt > now ? 'scheduled' : 'open';
  };
  return assignments
    .map((assignment) => ({ assignment, state: stateOf(assignment) }))
    .sort((a, b) => PRECEDENCE.indexOf(a.state) - PRECEDENCE.indexOf(b.state))[0];
}

const REFUSALS = { scheduled: 'exam_not_open', sat: 'exam_sat', missed: 'exam_missed' } as const;

/** What an attempt at a class-only exam is stored with, if one may begin now. */
export async function admit(
  userId: string,
  assignments: AssignmentRow[],
  now: Date,
): Promise<Pick<AttemptRow, 'classIds' | 'assignmentId' | 'closesAt' | 'withheldUntil'>> {
  const sitting = await sittingOf(userId, assignments, now);
  if (!sitting) throw new AppError('not_found');
  if (sitting.state !== 'open') throw new AppError(REFUSALS[sitting.state]);
  const { _id, classId, dueAt } = sitting.assignment;
  return { classIds: [classId], assignmentId: _id, ...termsOf(dueAt) };
}

/** Refuses a switch either way that would let a class see its answers early. */
export async function assertMayBecome(
  ctx: Context,
  exam: ExamRow,
  classOnly: boolean | undefined,
): Promise<void> {
  if (classOnly === undefined || classOnly === (exam.classOnly === true)) return;
  const examId = exam._id;
  if (!classOnly) {
    if (await isDueAfter(after(ctx.clock.now(), -GRACE), examId))
      throw fieldError('classOnly', 'examStillDue');
    return;
  }
  const sitters = await findUsers(await Attempt.distinct('userId', { examId }));
  if (sitters.some(({ role }) => role === 'student')) throw fieldError('classOnly', 'examSeen');
}
