import { fits } from '@hangil/shared/exams/answers';
import type { AnswerValue } from '@hangil/shared/exams/attempt';
import type { MissedQuestion } from '@hangil/shared/exams/contract';
import { scoreQuestion } from '@hangil/shared/exams/scoring';
import type { Paging } from '@hangil/shared/http/endpoint';
import { fieldError, found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { Attempt, type AttemptRow } from './attempt-model';
import { releasedAt } from './class-sitting';
import { Miss, type MissRow } from './miss-model';
import { presentPassage, presentQuestion, presentSolution } from './paper-presenter';
import { submitOverdue } from './submission';
import { paperOf } from './versions';

async function presentMiss(
  ctx: Context,
  miss: MissRow,
  attempt: AttemptRow,
): Promise<MissedQuestion> {
  const { name, translations, language, questions, sections } = await paperOf(attempt);
  const question = found(questions.find(({ id }) => id === miss.questionId));
  const section = found(sections.find(({ id }) => id === question.sectionId));
  const passage = section.passages.find(({ id }) => id === question.passageId);
  // Away from its section, a question with no sound of its own needs the section's recording.
  const hasSound = [question, passage].some((part) => part?.audioId || part?.script);
  return {
    id: miss._id.toString(),
    examId: miss.examId.toString(),
    name,
    translations,
    language,
    misses: miss.misses,
    question: presentQuestion(
      ctx,
      hasSound ? question : { ...question, audioId: section.audioId },
      true,
    ),
    passage: passage ? presentPassage(ctx, passage, true) : null,
    given: attempt.answers[question.id]?.value ?? null,
    solution: presentSolution(question),
  };
}

export async function missedQuestions(
  ctx: Context,
  userId: string,
  { page, perPage }: Paging,
): Promise<{ items: MissedQuestion[]; total: number }> {
  await submitOverdue(ctx, { userId });
  const own = { userId, ...releasedAt(ctx.clock.now()) };
  const [misses, total] = await Promise.all([
    Miss.find(own)
      .sort({ at: -1, _id: 1 })
      .skip((page - 1) * perPage)
      .limit(perPage)
      .lean(),
    Miss.countDocuments(own),
  ]);
  const attempts = await Attempt.find({
    _id: { $in: misses.map(({ attemptId }) => attemptId) },
  }).lean();
  const items = misses.map((miss) =>
    presentMiss(ctx, miss, found(attempts.find(({ _id }) => _id.equals(miss.attemptId)))),
  );
  return { items: await Promise.all(items), total };
}

export async function retryQuestion(
  ctx: Context,
  userId: string,
  id: string,
  value: AnswerValue,
): Promise<{ right: boolean; blanksRight: boolean[] }> {
  const miss = found(
    await Miss.findOne({ _id: id, userId, ...releasedAt(ctx.clock.now()) }).lean(),
  );
  const { questions, language } = await paperOf(
    found(await Attempt.findById(miss.attemptId).lean()),
  );
  const question = found(questions.find((one) => one.id === miss.questionId));
  if (!fits(question, value)) throw fieldError('value', 'answerShape');
  const { outcome, blanksRight } = scoreQuestion(question, value, { language });
  const right = outcome === 'correct';
  if (right) await Miss.deleteOne({ _id: id });
  else await Miss.updateOne({ _id: id }, { $inc: { misses: 1 } });
  return { right, blanksRight };
}
