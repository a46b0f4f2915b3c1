import { pointsOf } from '@hangil/shared/exams/outline';
import { discriminationOf, meanOf } from '@hangil/shared/exams/statistics';
import type { Statistics } from '@hangil/shared/exams/teaching-contract';
import { found } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import type { Id } from '../../../platform/database/model';
import type { WorkScope } from '../../classrooms/service';
import { Attempt } from '../attempt-model';
import { Exam, Version } from '../model';
import { scoreAll, submitOverdue } from '../submission';
import { draftPaper, paperOf, withQuestions } from '../versions';
import { labelOf } from './labels';

/** A later attempt shows who remembers the key, and not who knows the language. */
const firstAttempts = (examId: Id, scope: WorkScope): Promise<{ id: Id; version: number }[]> =>
  Attempt.aggregate<{ id: Id; version: number }>([
    { $match: { examId, mode: 'timed', status: 'submitted', ...scope } },
    { $sort: { 'submission.at': 1, _id: 1 } },
    { $group: { _id: '$userId', id: { $first: '$_id' }, version: { $first: '$version' } } },
  ]).exec();

/** Without a version, of the latest that anyone has sat. */
export async function statisticsOf(
  ctx: Context,
  scope: WorkScope,
  examId: string,
  asked: number | undefined,
): Promise<Statistics> {
  const exam = found(await Exam.findById(examId).lean());
  await submitOverdue(ctx, { examId });
  const firsts = await firstAttempts(exam._id, scope);
  const versions = [...new Set(firsts.map(({ version }) => version))]
    .sort((a, b) => b - a)
    .map((version) => ({
      version,
      learners: firsts.filter((first) => first.version === version).length,
    }));
  const version = asked ?? versions[0]?.version ?? exam.version;
  const ids = firsts.filter((first) => first.version === version).map(({ id }) => id);
  const attempts = await Attempt.find({ _id: { $in: ids } }).lean();

  const paper = attempts[0]
    ? await paperOf(attempts[0])
    : withQuestions(
        version > 0
          ? found(await Version.findOne({ examId, number: version }).lean()).paper
          : await draftPaper(exam),
      );
  const sat = attempts.map((attempt) => ({
    answers: attempt.answers,
    scored: scoreAll(paper, attempt),
    total: found(attempt.submission).score,
  }));
  const questions = paper.questions.map((question, at) => {
    const rows = sat
      .map(({ answers, scored, total }) => ({
        ...found(scored[at]),
        value: answers[question.id]?.value,
        total,
      }))
      .filter(({ outcome }) => outcome !== 'awaiting');
    return {
      ...labelOf(paper, question),
      kind: question.kind,
      facility: meanOf(rows.map(({ score }) => score / question.points)),
      discrimination: discriminationOf(rows),
      options: (question.kind === 'choice' ? question.options : []).map(({ text }, index) => ({
        text,
        correct: index === question.correct,
        chosen: rows.filter(({ value }) => value === index).length,
      })),
      unanswered: rows.filter(({ outcome }) => outcome === 'unanswered').length,
    };
  });
  return {
    version,
    versions,
    learners: sat.length,
    mean: meanOf(sat.map(({ total }) => total)),
    maxScore: pointsOf(paper.questions),
    questions,
  };
}
