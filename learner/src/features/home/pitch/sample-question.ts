import type { Grade } from '@hangil/shared/grading/notes';

export const SAMPLE_KEY = '딸';

/** Each wrong choice, with its first letter. */
const SLIPS: Record<string, string> = { 달: 'ㄷ', 탈: 'ㅌ' };

export const SAMPLE_CHOICES = ['달', SAMPLE_KEY, '탈'];

/** What the grader says of each choice, as a test checks. The grader itself is too heavy for this page. */
export function gradeSample(given: string): Grade {
  const givenLetter = SLIPS[given];
  if (!givenLetter) return { verdict: 'correct', notes: [] };
  const words = { wanted: SAMPLE_KEY, given, wantedLetter: 'ㄸ', givenLetter };
  return { verdict: 'wrong', notes: [{ code: 'consonant-strength', kind: 'tense', ...words }] };
}
