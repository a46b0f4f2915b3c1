import { randomUUID } from 'node:crypto';
import { accessOf } from '@hangil/api/modules/billing/service';
import { saveAnswer } from '@hangil/api/modules/exams/answer-service';
import { startAttempt } from '@hangil/api/modules/exams/attempt-service';
import type { ExamHeading } from '@hangil/api/modules/exams/record-service';
import { paperOf, submit } from '@hangil/api/modules/exams/service';
import type { AnyGroup } from '@hangil/api/modules/study/items-service';
import { submitAnswer } from '@hangil/api/modules/study/service';
import { wordsOf } from '@hangil/api/modules/vocabulary/word-service';
import type { Context } from '@hangil/api/platform/context';
import { ago, type Person } from './people';

const NEW_EACH_SITTING = 4;

/** Every other day: a few new words, and two older ones. Some are written as they sound. */
export async function studyForWeeks(
  ctx: Context,
  person: Person,
  seat: number,
  groups: AnyGroup[],
): Promise<void> {
  const words = [];
  for (const group of groups) words.push(...(await wordsOf(group._id)));
  const lastDay = person.paidDaysAgo ? 1 : Math.max(1, person.joinedDaysAgo - 6);
  let met = 0;
  for (let day = person.joinedDaysAgo; day >= lastDay; day -= day > 4 ? 2 : 1) {
    const older = met > 0 ? [(day * 7 + seat) % met, (day * 3) % met] : [];
    const fresh = Array.from({ length: NEW_EACH_SITTING }, (_, at) => met + at);
    met += NEW_EACH_SITTING;
    for (const [turn, at] of [...older, ...fresh].entries()) {
      const word = words[at];
      if (!word) continue;
      const slips = (at + seat + day) % 3 > 0;
      await submitAnswer(ago(ctx, day, turn + 1), person, {
        id: randomUUID(),
        itemId: word._id.toString(),
        exercise: 'type-word',
        given: (slips && word.pronunciation) || word.word,
      });
    }
  }
}

/** Gets more wrong the further back their seat is, and writes `essay` for the last essay. */
export async function sitExam(
  ctx: Context,
  person: Person,
  exam: ExamHeading,
  { daysAgo, seat, essay = '' }: { daysAgo: number; seat: number; essay?: string },
): Promise<void> {
  const then = ago(ctx, daysAgo);
  if (!(await accessOf(then, person))(exam)) return;
  const attempt = await startAttempt(then, person, exam._id.toString(), 'timed');
  const { questions } = await paperOf(attempt);
  for (const [at, { id, kind, correct, options, blanks }] of questions.entries()) {
    const chosen = ((correct ?? 0) + Number((at * 5) % 12 <= seat)) % options.length;
    const written =
      kind === 'short'
        ? blanks.map(({ accepted }) => accepted[0] ?? '')
        : at === questions.length - 1
          ? essay
          : null;
    await saveAnswer(
      then,
      person,
      { id: attempt._id.toString(), questionId: id },
      { value: kind === 'choice' ? chosen : written },
    );
  }
  await submit(ago(ctx, daysAgo, 9), attempt);
}
