import { gradeWord } from '@hangil/shared/grading/grade';
import type { Grade } from '@hangil/shared/grading/notes';

import { gradeGrammar } from '@hangil/shared/grammar/grade';
import type { AnswerInput } from '@hangil/shared/study/contract';
import { type Exercise, type Rating, RATINGS } from '@hangil/shared/study/exercises';
import { koreanAnalyser } from '../../platform/analyser';
import { fieldError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import type { GroupRow } from '../content/service';
import { findPoint, presentPoint } from '../grammar/service';
import { findWord, meaningsIn } from '../vocabulary/word-service';
import { GROUPS } from './items-service';
import type { AnswerRow } from './model';

interface Graded {
  item: Pick<AnswerRow, 'itemKind' | 'itemId' | 'groupId' | 'itemText'>;
  group: GroupRow;
  grade: Grade;
}

const GRAMMAR_ONLY: Exercise[] = ['cloze', 'choose-pattern', 'reorder'];
const FOR_BOTH: Exercise[] = ['flashcard', 'write-sentence'];

/** Finds the item, checks that the caller may study it, and grades the answer by the rules of its kind. */
export async function gradeAnswer(
  ctx: Context,
  caller: Caller,
  input: AnswerInput,
): Promise<Graded> {
  const word = await findWord(input.itemId);
  const row = word ?? found(await findPoint(input.itemId));
  const itemKind = word ? 'vocabulary' : 'grammar';
  const group = await GROUPS[itemKind].open(ctx, caller, row.groupId);
  const { exercise, given } = input;
  if (!FOR_BOTH.includes(exercise) && GRAMMAR_ONLY.includes(exercise) !== (itemKind === 'grammar'))
    throw fieldError('exercise', 'otherKind');

  const { language } = group;
  const analyse =
    exercise === 'write-sentence' && language === 'ko' ? await koreanAnalyser() : undefined;
  const place = { itemKind, itemId: row._id, groupId: row.groupId } as const;
  if ('title' in row) {
    return {
      item: { ...place, itemText: row.title },
      group,
      grade: gradeGrammar(presentPoint(row), input, { language, analyse }),
    };
  }
  let grade = gradeWord(row, input, { language, analyse });
  // Only a typed word that is not right can be a synonym, so only then is the group read.
  if (exercise === 'type-word' && grade.verdict !== 'correct' && given)
    grade = gradeWord(row, input, {
      language,
      group: await meaningsIn(ctx, row.groupId.toString()),
    });
  return { item: { ...place, itemText: row.word }, group, grade };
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
