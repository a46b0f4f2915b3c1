import { matchKey } from '../grading/typed-answer';
import type { Language } from '../language/languages';
import { blanksOf, isAnswered } from './answers';
import type { AnswerValue, Result } from './attempt';
import type { Outcome } from './constants';
import { rounded } from './outline';
import type { Question } from './paper';
import type { LevelCut } from './schemas';

export interface Scored {
  outcome: Outcome;
  score: number;
  blanksRight: boolean[];
}

/** `marked` is a teacher's mark, which overrules the keys. */
export function scoreQuestion(
  { kind, correct, blanks, points }: Question,
  value: AnswerValue | undefined,
  { language, marked }: { language: Language; marked?: number },
): Scored {
  const given = blanksOf(value);
  const blanksRight = (kind === 'short' ? blanks : []).map(({ accepted }, at) =>
    accepted.some((key) => matchKey({ key, language }, 'word', given[at] ?? '')),
  );
  if (!isAnswered(value)) return { outcome: 'unanswered', score: 0, blanksRight };
  if (kind === 'essay' && marked === undefined)
    return { outcome: 'awaiting', score: 0, blanksRight };
  const share =
    kind === 'choice'
      ? Number(value === correct)
      : blanksRight.filter(Boolean).length / blanks.length;
  const score = marked ?? rounded(points * share);
  return {
    outcome: score >= points ? 'correct' : score > 0 ? 'partial' : 'wrong',
    score,
    blanksRight,
  };
}

export function levelFor(score: number, cuts: readonly LevelCut[]): Pick<Result, 'level' | 'next'> {
  const next = cuts.find(({ from }) => from > score);
  return {
    level: cuts.findLast(({ from }) => from <= score)?.name ?? null,
    next: next ? { name: next.name, missing: rounded(next.from - score) } : null,
  };
}
