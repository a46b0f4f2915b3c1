import { isAnswered } from '@hangil/shared/exams/answers';
import { hasOwnTimes } from '@hangil/shared/exams/outline';
import { AppError, found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import type { AssignmentRow } from '../classrooms/service';
import type { Writing, WritingSource } from '../classrooms/writing-service';
import { Attempt, type AttemptRow } from './attempt-model';
import { termsOf } from './class-sitting';
import { Miss } from './miss-model';
import { Report } from './report-model';
import { scoreAll, settled, submitOverdue, totalOf } from './submission';
import { timetable } from './timetable';
import { paperOf, paperOfVersion } from './versions';

export { isWithheld, releasedAt } from './class-sitting';

export type AttemptHeading = Omit<AttemptRow, 'answers' | 'marks' | 'selfScores'>;

/** These learners' attempts at these exams, earliest first. */
export async function attemptsAt(
  ctx: Context,
  userIds: readonly Id[],
  examIds: readonly Id[],
): Promise<AttemptHeading[]> {
  if (examIds.length === 0) return [];
  const whose = { userId: { $in: userIds }, examId: { $in: examIds } };
  await submitOverdue(ctx, whose);
  return Attempt.find(whose)
    .sort({ startedAt: 1, _id: 1 })
    .select('-answers -marks -selfScores')
    .lean();
}

/** Follows a new due time, in its transaction. Answers that are out stay out, and time that ran out is not given back. */
export async function moveClosing(
  ctx: Context,
  { _id: assignmentId, contentId: examId, dueAt }: AssignmentRow,
): Promise<void> {
  const [now, terms] = [ctx.clock.now(), termsOf(dueAt)];
  const held = await Attempt.find({
    examId,
    $or: [{ assignmentId }, { replacedIn: assignmentId }],
    withheldUntil: { $gte: now },
  }).lean();
  for (const row of held) {
    const { _id, status, versionId, startedAt, endsAt, sectionEnds = [] } = await settled(ctx, row);
    const paper = await paperOfVersion(versionId);
    const ended = hasOwnTimes(paper.sections) ? sectionEnds.filter((end) => end <= now) : [];
    const running = status === 'open' && found(endsAt) > now;
    await Attempt.updateOne(
      { _id },
      { ...terms, ...(running && timetable(paper, ended.at(-1) ?? startedAt, ended, dueAt)) },
    );
  }
  await Miss.updateMany(
    {
      userId: { $in: held.map(({ userId }) => userId) },
      attemptId: { $in: held.map(({ _id }) => _id) },
    },
    { withheldUntil: terms.withheldUntil },
  );
}

/**
 * Takes over the attempts of an assignment that was deleted before it was due. Left as they were,
 * they would give out the keys at its due time, and their learners would sit the exam again.
 */
export async function resumeSitting(ctx: Context, assignment: AssignmentRow): Promise<void> {
  const { _id, classId, contentId: examId } = assignment;
  const left = { examId, classIds: classId, closesAt: { $gt: ctx.clock.now() } };
  // A reopened assignment may have counted an attempt of theirs already, and that one stands.
  const counted = await Attempt.distinct('userId', { assignmentId: _id });
  await Attempt.updateMany(
    { ...left, userId: { $in: counted }, assignmentId: { $exists: true, $ne: _id } },
    { $unset: { assignmentId: 1 }, $set: { replacedIn: _id } },
  );
  for (const field of ['assignmentId', 'replacedIn'])
    await Attempt.updateMany({ ...left, [field]: { $exists: true } }, { [field]: _id });
  await moveClosing(ctx, assignment);
}

/** The attempt stays in its learner's history, and no longer uses up the assignment. */
export async function allowResit(ctx: Context, assignmentId: Id, userId: string): Promise<void> {
  const attempt = await settled(ctx, found(await Attempt.findOne({ assignmentId, userId }).lean()));
  if (attempt.status === 'open') throw new AppError('attempt_open');
  await Attempt.updateOne(
    { _id: attempt._id },
    { $unset: { assignmentId: 1 }, $set: { replacedIn: assignmentId } },
  );
}

const WAITING = { 'submission.awaiting': { $gt: 0 } };
const MARKED = { 'submission.awaiting': 0, markedAt: { $exists: true } };

async function describe(attempt: AttemptRow): Promise<Writing> {
  const paper = await paperOf(attempt);
  const written = scoreAll(paper, attempt).filter(
    ({ question: { id, kind } }) =>
      id in attempt.marks || (kind === 'essay' && isAnswered(attempt.answers[id]?.value)),
  );
  const shown = written.find(({ outcome }) => outcome === 'awaiting') ?? written[0];
  const { at, awaiting } = found(attempt.submission);
  const { score, maxScore } = totalOf(written);
  return {
    _id: attempt._id,
    kind: 'essay',
    userId: attempt.userId,
    classIds: attempt.classIds ?? [],
    at,
    markedAt: attempt.markedAt,
    title: paper.name,
    translations: paper.translations.name,
    language: paper.language,
    text: [attempt.answers[shown?.question.id ?? '']?.value].flat().join(' / '),
    awaiting,
    points: attempt.markedAt ? score : null,
    maxPoints: maxScore,
    mark: null,
  };
}

/** Attempts with essays, for the marking queue. */
export const essays: WritingSource = {
  async handed({ marked, ...filter }) {
    const state = marked === undefined ? { $or: [WAITING, MARKED] } : marked ? MARKED : WAITING;
    const rows = await Attempt.find({ ...filter, $and: [state] })
      .select('submission.at classIds')
      .lean();
    return rows.map(({ _id, submission, classIds = [] }) => ({
      _id,
      at: found(submission).at,
      classIds,
    }));
  },
  async read(ids) {
    const attempts = await Attempt.find({ _id: { $in: ids } }).lean();
    return Promise.all(attempts.map(describe));
  },
  async release(classId) {
    await Attempt.updateMany({ classIds: classId }, { $pull: { classIds: classId } });
    await Report.updateMany({ classIds: classId }, { $pull: { classIds: classId } });
  },
};
