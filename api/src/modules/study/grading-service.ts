import { gradeWord } from '@hangil/shared/grading/grade';
import type { Grade } from '@hangil/shared/grading/notes';
import type { Language } from '@hangil/shared/language/languages';
import type { AnswerInput } from '@hangil/shared/study/contract';
import { type Rating, RATINGS } from '@hangil/shared/study/exercises';
import { koreanAnalyser } from '../../platform/analyser';
import { wordsOf } from '../vocabulary/word-service';

type Word = Awaited<ReturnType<typeof wordsOf>>[number];

export async function gradeAnswer(
  word: Word,
  language: Language,
  input: AnswerInput,
): Promise<Grade> {
  const analyse =
    input.exercise === 'write-sentence' && language === 'ko' ? await koreanAnalyser() : undefined;
  const grade = gradeWord(word, input, { language, analyse });
  // Only a typed word that is not right can be a synonym, so only then is the group read.
  if (input.exercise !== 'type-word' || grade.verdict === 'correct' || !input.given) return grade;
  return gradeWord(word, input, { language, group: await wordsOf(word.groupId) });
}

/** What the scheduler makes of an answer. Nothing, when it does not show whether the word is known. */
export function ratingOf(
  { exercise, given }: AnswerInput,
  { verdict, notes }: Grade,
): Rating | undefined {
  if (exercise === 'flashcard') return RATINGS.find((rating) => rating === given);
  if (verdict === 'correct') return 'good';
  // A sentence's fault may lie in any of its other words.
  const aside =
    exercise === 'write-sentence' && notes.some(({ code }) => code !== 'missing-target');
  return verdict === 'retry' || aside ? undefined : 'again';
}
