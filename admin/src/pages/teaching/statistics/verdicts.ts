import { FEWEST_TO_CORRELATE } from '@hangil/shared/exams/statistics';
import type { Statistics } from '@hangil/shared/exams/teaching-contract';

export type QuestionFigures = Statistics['questions'][number];

const [HARD_BELOW, EASY_FROM] = [0.3, 0.8];
const [FAIR_FROM, GOOD_FROM] = [0.15, 0.3];

export function difficultyOf(facility: number): 'hard' | 'medium' | 'easy' {
  return facility < HARD_BELOW ? 'hard' : facility < EASY_FROM ? 'medium' : 'easy';
}

/** By chance alone, a correlation over n learners seldom strays further than 2 / √n from 0. */
export function separationOf(
  discrimination: number,
  learners: number,
): 'reversed' | 'weak' | 'fair' | 'good' {
  if (discrimination < -2 / Math.sqrt(learners)) return 'reversed';
  return discrimination < FAIR_FROM ? 'weak' : discrimination < GOOD_FROM ? 'fair' : 'good';
}

export type Suspicion = { why: 'rival'; option: number } | { why: 'reversed' | 'noneAccepted' };

/** Why the key deserves a second look. A hard question that strong learners get right does not. */
export function suspicionOf(question: QuestionFigures, learners: number): Suspicion | undefined {
  const { kind, facility, discrimination, options, unanswered } = question;
  if (kind === 'essay' || learners - unanswered < FEWEST_TO_CORRELATE) return undefined;
  const separation = discrimination === null ? 'weak' : separationOf(discrimination, learners);
  if (separation === 'fair' || separation === 'good') return undefined;
  const counts = options.map(({ chosen }) => chosen);
  const most = Math.max(0, ...counts);
  if (most > 0 && most >= 2 * (options.find(({ correct }) => correct)?.chosen ?? 0))
    return { why: 'rival', option: counts.indexOf(most) };
  if (separation === 'reversed') return { why: 'reversed' };
  return kind === 'short' && facility === 0 ? { why: 'noneAccepted' } : undefined;
}
