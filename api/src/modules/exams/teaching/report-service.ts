import type { QuestionReport, ReportsQuery } from '@hangil/shared/exams/teaching-contract';
import { searchKey } from '@hangil/shared/language/search-key';
import { found } from '../../../platform/app-error';
import type { Caller } from '../../../platform/caller';
import type { Context } from '../../../platform/context';
import { listRows, matching, sliceFor } from '../../../platform/database/list';
import { inTransaction } from '../../../platform/database/transaction';
import { recordChange } from '../../audit/service';
import { type WorkScope, workScopeOf } from '../../classrooms/service';
import { sheetColumns } from '../../settings/list-service';
import { idsMatching } from '../../users/service';
import { Attempt, type AttemptRow } from '../attempt-model';
import { Exam } from '../model';
import { Report, type ReportRow } from '../report-model';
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
    {
      examId,
      version,
      classIds,
      reason,
      note,
      searchKey: searchKey(note),
      at: ctx.clock.now(),
      resolved: false,
    },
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
          translations: { examName: paper.translations.name },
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

async function bySearch(q: string): Promise<object> {
  const exams = await Exam.find(matching(q)).distinct('_id');
  return {
    $or: [matching(q), { examId: { $in: exams } }, { userId: { $in: await idsMatching(q) } }],
  };
}

/** With a `perPage` of 0, all that match. */
export async function listReports({
  page,
  perPage,
  q,
  order,
  ...filter
}: ReportsQuery & WorkScope): Promise<{ items: QuestionReport[]; total: number }> {
  const { rows, total } = await listRows(
    Report,
    { ...filter, ...(q && { $and: [await bySearch(q)] }) },
    sliceFor({ page, perPage }, { at: order === 'oldest' ? 1 : -1 }),
  );
  return { items: await presentReports(rows), total };
}

export const reportColumns = sheetColumns<QuestionReport>(
  ({ value, person, choice, flag, time, headers, words }) => [
    time('at'),
    value('examName'),
    value('version'),
    [headers.section, ({ question }) => question.section],
    [headers.questionNumber, ({ question }) => question.number],
    [headers.question, ({ question }) => question.text],
    choice('reason', words.sheetValues.reportReasons),
    value('note'),
    person('learner'),
    flag('resolved'),
  ],
);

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
