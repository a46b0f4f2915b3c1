import type {
  Attempt,
  AttemptState,
  AttemptSummary,
  Result,
  Review,
} from '@hangil/shared/exams/attempt';
import { levelFor } from '@hangil/shared/exams/scoring';
import { found } from '../../platform/app-error';
import { secondsBetween } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { AttemptRow, Submission } from './attempt-model';
import { isWithheld } from './class-sitting';
import { presentPaper, presentSolution } from './paper-presenter';
import { scoreAll, type ScoredQuestion, totalOf } from './submission';
import { deadlineOf } from './timetable';
import { paperOf, type Sat } from './versions';

function presentReview(
  attempt: AttemptRow,
  { question, outcome, score, blanksRight }: ScoredQuestion,
): Review {
  const mark = attempt.marks[question.id];
  // Adding to the solution takes a fraction of the time that spreading it does, for every question of a hall.
  return Object.assign(presentSolution(question), {
    outcome,
    score,
    blanksRight,
    questionId: question.id,
    mark: mark ? { points: mark.points, comment: mark.comment, at: mark.at.toISOString() } : null,
    selfScores: attempt.selfScores[question.id] ?? null,
    reported: attempt.reported.includes(question.id),
  });
}

function strengthsOf(scored: ScoredQuestion[]): Result['categories'] {
  const settled = scored.filter(
    ({ question, outcome }) => question.category && outcome !== 'awaiting',
  );
  return [...new Set(settled.map(({ question }) => question.category))]
    .map((name) => {
      const alike = settled.filter(({ question }) => question.category === name);
      return { name, questions: alike.length, ...totalOf(alike) };
    })
    .sort((a, b) => b.score / b.maxScore - a.score / a.maxScore);
}

function presentResult(attempt: AttemptRow, submission: Submission, paper: Sat): Result {
  const scored = scoreAll(paper, attempt);
  return {
    submittedAt: submission.at.toISOString(),
    seconds: secondsBetween(attempt.startedAt, submission.at),
    timedOut: submission.timedOut,
    awaiting: submission.awaiting,
    sections: paper.sections.map(({ id }) => ({
      id,
      ...totalOf(scored.filter(({ question }) => question.sectionId === id)),
    })),
    categories: strengthsOf(scored),
    levels: paper.levels,
    ...levelFor(submission.score, paper.levels),
    target: paper.target,
    regradedAt:
      attempt.regrades.findLast(({ at }) => at >= submission.at)?.at.toISOString() ?? null,
    review: scored.map((one) => presentReview(attempt, one)),
  };
}

function stateOf(attempt: AttemptRow, now: Date): Omit<AttemptState, 'sectionEnds'> {
  return {
    status: attempt.status,
    deadline: deadlineOf(attempt, now)?.toISOString() ?? null,
    serverTime: now.toISOString(),
    answers: Object.fromEntries(
      Object.entries(attempt.answers).map(([id, { value, answeredAt }]) => [
        id,
        { value, answeredAt: answeredAt.toISOString() },
      ]),
    ),
    flags: attempt.flags,
    ...(isWithheld(attempt, now) && { withheldUntil: attempt.withheldUntil?.toISOString() }),
  };
}

export const presentState = (ctx: Context, attempt: AttemptRow): AttemptState => ({
  ...stateOf(attempt, ctx.clock.now()),
  sectionEnds: (attempt.sectionEnds ?? []).map((end) => end.toISOString()),
});

export async function presentAttempt(
  ctx: Context,
  attempt: AttemptRow,
  reader: 'learner' | 'teacher' = 'learner',
): Promise<Attempt> {
  const paper = await paperOf(attempt);
  const now = ctx.clock.now();
  const withheld = isWithheld(attempt, now);
  const submission = withheld && reader === 'learner' ? undefined : attempt.submission;
  return {
    ...presentPaper(ctx, paper, { ...attempt, submitted: submission !== undefined }),
    id: attempt._id.toString(),
    version: attempt.version,
    mode: attempt.mode,
    ...stateOf(attempt, now),
    startedAt: attempt.startedAt.toISOString(),
    ...(submission && {
      score: submission.score,
      maxScore: submission.maxScore,
      result: presentResult(attempt, submission, paper),
    }),
  };
}

export function presentSummary(attempt: AttemptRow): AttemptSummary {
  const { at, score, maxScore, level, awaiting } = found(attempt.submission);
  return {
    id: attempt._id.toString(),
    examId: attempt.examId.toString(),
    version: attempt.version,
    mode: attempt.mode,
    submittedAt: at.toISOString(),
    seconds: secondsBetween(attempt.startedAt, at),
    score,
    maxScore,
    level,
    awaiting,
  };
}
