import { type PlacedQuestion, pointsOf, sumOf } from '@hangil/shared/exams/outline';
import { levelFor, type Scored, scoreQuestion } from '@hangil/shared/exams/scoring';
import { found } from '../../platform/app-error';
import { after } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { Attempt, type AttemptRow, type Submission } from './attempt-model';
import { updateNotebook } from './misses';
import { GRACE, isOver } from './timetable';
import { paperOf, type Sat } from './versions';

export type ScoredQuestion = Scored & { question: PlacedQuestion };
type Work = Pick<AttemptRow, 'answers' | 'marks'>;

export const scoreAll = (
  { questions, language }: Sat,
  { answers, marks }: Work,
): ScoredQuestion[] =>
  questions.map((question) => ({
    question,
    ...scoreQuestion(question, answers[question.id]?.value, {
      language,
      marked: marks[question.id]?.points,
    }),
  }));

export const totalOf = (
  scored: readonly ScoredQuestion[],
): { score: number; maxScore: number } => ({
  score: sumOf(scored.map(({ score }) => score)),
  maxScore: pointsOf(scored.map(({ question }) => question)),
});

/** Scores an attempt with `changes` made to it, and stores both. Call it in the transaction that read it. */
export async function storeScore(
  before: AttemptRow,
  ending: Pick<Submission, 'at' | 'timedOut'>,
  changes: Partial<Pick<AttemptRow, 'marks' | 'markedAt' | 'regrades' | 'repeat'>> = {},
): Promise<AttemptRow> {
  const attempt = { ...before, ...changes };
  const paper = await paperOf(attempt);
  const scored = scoreAll(paper, attempt);
  const earlier = before.submission ? scoreAll(await paperOf(before), before) : [];
  const total = totalOf(scored);
  const submission = {
    at: ending.at,
    timedOut: ending.timedOut,
    ...total,
    level: levelFor(total.score, paper.levels).level,
    awaiting: scored.filter(({ outcome }) => outcome === 'awaiting').length,
  };
  await Attempt.updateOne({ _id: attempt._id }, { ...changes, status: 'submitted', submission });
  await updateNotebook(before, { scored, earlier }, ending.at);
  return { ...attempt, status: 'submitted', submission };
}

/** A save that lands meanwhile conflicts with the transaction, which then runs again and counts it. */
export function submit(ctx: Context, { _id }: Pick<AttemptRow, '_id'>): Promise<AttemptRow> {
  return inTransaction(async () => {
    const attempt = found(await Attempt.findById(_id).lean());
    if (attempt.status === 'submitted') return attempt;
    const [now, { userId, examId, endsAt }] = [ctx.clock.now(), attempt];
    const ending =
      endsAt && now >= endsAt ? { at: endsAt, timedOut: true } : { at: now, timedOut: false };
    // Decided now, since a practice that was open at the start may have been submitted meanwhile.
    const seen = { userId, examId, 'submission.at': { $lte: after(ending.at, GRACE) } };
    return storeScore(attempt, ending, { repeat: Boolean(await Attempt.exists(seen)) });
  });
}

/** The clock decides that an attempt is over, whether or not a job has run. */
export const settled = async (ctx: Context, attempt: AttemptRow): Promise<AttemptRow> =>
  attempt.status === 'open' && isOver(attempt.endsAt, ctx.clock.now())
    ? submit(ctx, attempt)
    : attempt;

export async function submitOverdue(
  ctx: Context,
  whose: {
    userId?: string | { $in: readonly Id[] };
    examId?: Id | string | { $in: readonly Id[] };
  } = {},
): Promise<{ submitted: number }> {
  const overdue = await Attempt.find({
    ...whose,
    status: 'open',
    endsAt: { $lt: after(ctx.clock.now(), -GRACE) },
  })
    .select('_id')
    .lean();
  for (const attempt of overdue) await submit(ctx, attempt);
  return { submitted: overdue.length };
}
