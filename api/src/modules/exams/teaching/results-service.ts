import type { ResponseOf } from '@hangil/shared/http/client';
import type { AttemptListRow, AttemptsQuery } from '@hangil/shared/exams/teaching-contract';
import { isAnswered } from '@hangil/shared/exams/answers';
import type { QueryFilter } from 'mongoose';
import { fieldError, found } from '../../../platform/app-error';
import type { Caller } from '../../../platform/caller';
import type { Context } from '../../../platform/context';
import { inTransaction } from '../../../platform/database/transaction';
import { recordChange } from '../../audit/service';
import { type WorkScope, workScopeOf } from '../../classrooms/service';
import { notify } from '../../members/notification-service';
import { idsMatching } from '../../users/service';
import { Attempt, type AttemptRow } from '../attempt-model';
import { presentAttempt, presentSummary } from '../attempt-presenter';
import { storeScore, submitOverdue } from '../submission';
import { paperOfVersion } from '../versions';
import { peopleOf } from './labels';

export const ORDERS = {
  latest: { 'submission.at': -1, _id: -1 },
  oldest: { 'submission.at': 1, _id: 1 },
  best: { 'submission.score': -1, _id: 1 },
  worst: { 'submission.score': 1, _id: 1 },
} as const;

export const submittedMatching = async (
  scope: WorkScope,
  { examId, q, mode, awaiting }: Partial<AttemptsQuery>,
): Promise<QueryFilter<AttemptRow>> => ({
  status: 'submitted',
  ...scope,
  ...(examId && { examId }),
  ...(mode && { mode }),
  ...(awaiting && { 'submission.awaiting': { $gt: 0 } }),
  ...(q && { userId: { $in: await idsMatching(q) } }),
});

export async function listAttempts(
  ctx: Context,
  caller: Caller,
  { page, perPage, q, examId, mode, awaiting, order }: AttemptsQuery,
): Promise<{ items: AttemptListRow[]; total: number }> {
  if (examId) await submitOverdue(ctx, { examId });

  const filter = await submittedMatching(await workScopeOf(caller), { examId, q, mode, awaiting });
  const [rows, total] = await Promise.all([
    Attempt.find(filter)
      .sort(ORDERS[order ?? (awaiting ? 'oldest' : 'latest')])
      .skip((page - 1) * perPage)
      .limit(perPage)
      .select('-answers')
      .lean(),
    Attempt.countDocuments(filter),
  ]);
  const personOf = await peopleOf(rows.map(({ userId }) => userId));
  const items = rows.map(async (row) => ({
    ...presentSummary(row),
    examName: (await paperOfVersion(row.versionId)).name,
    learner: personOf(row.userId),
  }));
  return { items: await Promise.all(items), total };
}

/** Staff read an attempt only once it is submitted, and a teacher none from another's class. */
export const submittedAttempt = async (caller: Caller, id: string): Promise<AttemptRow> =>
  found(
    await Attempt.findOne({ _id: id, status: 'submitted', ...(await workScopeOf(caller)) }).lean(),
  );

export async function presentForStaff(
  ctx: Context,
  attempt: AttemptRow,
): Promise<ResponseOf<'GET /admin/attempts/{id}'>> {
  const personOf = await peopleOf([attempt.userId]);
  return { ...(await presentAttempt(ctx, attempt, 'teacher')), learner: personOf(attempt.userId) };
}

export function markAnswer(
  ctx: Context,
  caller: Caller,
  { id, questionId }: { id: string; questionId: string },
  { points, comment = '' }: { points: number; comment?: string },
): Promise<AttemptRow> {
  return inTransaction(async () => {
    const attempt = await submittedAttempt(caller, id);
    const { questions, name, translations } = await paperOfVersion(attempt.versionId);
    const question = found(questions.find((one) => one.id === questionId && one.kind !== 'choice'));
    if (!isAnswered(attempt.answers[questionId]?.value))
      throw fieldError('points', 'nothingToMark');
    if (points > question.points) throw fieldError('points', 'beyondTotal');
    const earlier = attempt.marks[questionId];
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'update',
      resource: 'marks',
      recordId: `${id}/${questionId}`,
      before: earlier && { points: earlier.points, comment: earlier.comment },
      after: { points, comment },
    });
    const mark = { points, comment, byId: caller.id, at: ctx.clock.now() };
    const marked = await storeScore(attempt, found(attempt.submission), {
      marks: { ...attempt.marks, [questionId]: mark },
      markedAt: mark.at,
    });
    if (marked.submission?.awaiting === 0)
      await notify(ctx, {
        userId: attempt.userId,
        actorId: caller.id,
        kind: 'marked',
        subject: name,
        subjectIn: translations.name,
        path: `/practice-tests/${attempt.examId.toString()}/result?attempt=${id}`,
        about: [attempt._id],
        replaces: true,
      });
    return marked;
  });
}
