import { type PlacedQuestion, pointsOf, sumOf } from '@hangil/shared/exams/outline';
import { levelFor, type Scored, scoreQuestion } from '@hangil/shared/exams/scoring';
import { found } from '../../platform/app-error';
import { after } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { bulkWrite } from '../../platform/database/bulk-write';
import { sharingTransactions } from '../../platform/database/shared-transaction';
import { Attempt, type AttemptRow, type Submission } from './attempt-model';
import { type Judgement, ofSitters, sameSitter, updateNotebooks } from './misses';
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

interface Scoring {
  before: AttemptRow;
  ending: Pick<Submission, 'at' | 'timedOut'>;
  changes?: Partial<Pick<AttemptRow, 'marks' | 'markedAt' | 'regrades' | 'repeat'>>;
}

async function judge({
  before,
  ending,
  changes,
}: Scoring): Promise<Judgement & { $set: Partial<AttemptRow> }> {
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
  return {
    attempt: before,
    at: ending.at,
    scored,
    earlier,
    $set: { ...changes, status: 'submitted', submission },
  };
}

async function storeScores(all: Scoring[]): Promise<AttemptRow[]> {
  const judged = await Promise.all(all.map(judge));
  await bulkWrite(
    Attempt,
    judged.map(({ attempt: { _id }, $set }) => ({
      updateOne: { filter: { _id }, update: { $set } },
    })),
  );
  await updateNotebooks(judged);
  return judged.map(({ attempt, $set }) => ({ ...attempt, ...$set }));
}

/** Scores an attempt with `changes` made to it, and stores both. Call it in the transaction that read it. */
export const storeScore = async (
  before: AttemptRow,
  ending: Scoring['ending'],
  changes?: Scoring['changes'],
): Promise<AttemptRow> => found((await storeScores([{ before, ending, changes }]))[0]);

/** A save that lands meanwhile conflicts with the transaction, which then runs again and counts it. */
const handIn = sharingTransactions<Pick<AttemptRow, '_id' | 'userId'> & { now: Date }, AttemptRow>(
  ({ userId }) => userId,
  async (all) => {
    const rows = await Attempt.find({ _id: { $in: all.map(({ _id }) => _id) } }).lean();
    // Read now, since a practice may have been submitted just as this attempt began.
    const past = await Attempt.find({ ...ofSitters(rows), status: 'submitted' })
      .select('userId examId submission.at')
      .lean();
    const scorings = all.flatMap(({ _id, now }) => {
      const before = found(rows.find((row) => row._id.equals(_id)));
      const { status, endsAt } = before;
      const ending =
        endsAt && now >= endsAt ? { at: endsAt, timedOut: true } : { at: now, timedOut: false };
      const repeat = past.some(
        (one) => sameSitter(one, before) && found(one.submission).at <= after(ending.at, GRACE),
      );
      return status === 'open' ? { before, ending, changes: { repeat } } : [];
    });
    const latest = [...(await storeScores(scorings)), ...rows];
    return all.map(({ _id }) => found(latest.find((row) => row._id.equals(_id))));
  },
);

export const submit = (
  ctx: Context,
  { _id, userId }: Pick<AttemptRow, '_id' | 'userId'>,
): Promise<AttemptRow> => handIn({ _id, userId, now: ctx.clock.now() });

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
    .select('userId')
    .lean();
  for (const attempt of overdue) await submit(ctx, attempt);
  return { submitted: overdue.length };
}
