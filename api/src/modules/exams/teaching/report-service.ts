import type { QuestionReport } from '@hangil/shared/exams/teaching-contract';
import type { Paging } from '@hangil/shared/progress/contract';
import { found } from '../../../platform/app-error';
import type { Caller } from '../../../platform/caller';
import type { Context } from '../../../platform/context';
import { inTransaction } from '../../../platform/database/transaction';
import { recordChange } from '../../audit/service';
import { type WorkScope, workScopeOf } from '../../classrooms/service';
import { Attempt, type AttemptRow, Report, type ReportRow } from '../attempt-model';
import { paperOfVersion } from '../versions';
import { labelOf, peopleOf } from './labels';

/** A learner has one report on a question, which a second one replaces. Returns its id. */
export async function reportQuestion(
  ctx: Context,
  { _id, userId, examId, versionId, version, classIds }: AttemptRow,
  questionId: string,
  { reason, note = '' }: Pick<ReportRow, 'reason'> & { note?: string },
): Promise<string> {
  found((await paperOfVersion(versionId)).questions.find(({ id }) => id === questionId));
  const report = await Report.findOneAndUpdate(
    { userId, versionId, questionId },
    { examId, version, classIds, reason, note, at: ctx.clock.now(), resolved: false },
    { upsert: true, returnDocument: 'after' },
  ).lean();
  await Attempt.updateOne({ _id }, { $addToSet: { reported: questionId } });
  return found(report)._id.toString();
}

async function presentReports(reports: ReportRow[]): Promise<QuestionReport[]> {
  const personOf = await peopleOf(reports.map(({ userId }) => userId));
  return Promise.all(
    reports.map(
      async ({
        _id,
        examId,
        versionId,
        version,
        userId,
        questionId,
        reason,
        note,
        at,
        resolved,
      }) => {
        const paper = await paperOfVersion(versionId);
        return {
          id: _id.toString(),
          examId: examId.toString(),
          examName: paper.name,
          version,
          question: labelOf(paper, found(paper.questions.find(({ id }) => id === questionId))),
          learner: personOf(userId),
          reason,
          note,
          at: at.toISOString(),
          resolved,
        };
      },
    ),
  );
}

export async function listReports({
  page,
  perPage,
  ...filter
}: Paging & WorkScope & { examId?: string; resolved?: boolean }): Promise<{
  items: QuestionReport[];
  total: number;
}> {
  const [rows, total] = await Promise.all([
    Report.find(filter)
      .sort({ at: -1, _id: -1 })
      .skip((page - 1) * perPage)
      .limit(perPage)
      .lean(),
    Report.countDocuments(filter),
  ]);
  return { items: await presentReports(rows), total };
}

export async function resolveReport(
  ctx: Context,
  caller: Caller,
  id: string,
  resolved: boolean,
): Promise<QuestionReport> {
  const report = await inTransaction(async () => {
    const before = found(
      await Report.findOneAndUpdate(
        { _id: id, ...(await workScopeOf(caller)) },
        { resolved },
      ).lean(),
    );
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'update',
      resource: 'question-reports',
      recordId: id,
      before: { resolved: before.resolved },
      after: { resolved },
    });
    return { ...before, resolved };
  });
  return found((await presentReports([report]))[0]);
}
