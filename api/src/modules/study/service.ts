import type { AnswerInput, AnswerResult } from '@hangil/shared/study/contract';
import { dayIn } from '@hangil/shared/study/day';
import { AppError } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { inTransaction, isDuplicateKey } from '../../platform/database/transaction';
import { applyAnswer } from './card-service';
import { gradeAnswer, ratingOf } from './grading-service';
import { Answer, type AnswerRow, Card } from './model';
import { calendarOf } from './preferences-service';
import { GroupStanding, StudyDay, StudyPreferences } from './record-model';
import { KeptSentence } from './sentence-model';
import { keepSentence } from './sentence-service';

/** How far back a device that was offline may date an answer. */
const OLDEST_ANSWER = 7 * DAY;

function boundedTime(claimed: string | undefined, now: Date): Date {
  const time = claimed ? Date.parse(claimed) : now.getTime();
  return new Date(Math.min(now.getTime(), Math.max(after(now, -OLDEST_ANSWER).getTime(), time)));
}

function resultOf({ verdict, notes, dueAt }: AnswerRow): AnswerResult {
  return { verdict, notes, dueAt: dueAt?.toISOString() ?? null };
}

async function gradeAndStore(ctx: Context, caller: Caller, input: AnswerInput): Promise<AnswerRow> {
  const { item, group, grade } = await gradeAnswer(ctx, caller, input);
  const answeredAt = boundedTime(input.answeredAt, ctx.clock.now());
  const { timeZone } = await calendarOf(ctx, caller.id);
  const day = dayIn(timeZone, answeredAt);
  const { id: clientId, exercise, given, meaningLanguage, part, example, run } = input;
  const rating = ratingOf(input, grade);
  const entry = { userId: caller.id, ...item, exercise, given, ...grade, answeredAt, day };

  return inTransaction(async () => {
    const { dueAt, seconds } = await applyAnswer({ ...entry, rating }, group, timeZone);
    const answer = await Answer.create({
      ...entry,
      clientId,
      meaningLanguage,
      part,
      example,
      run,
      rating,
      seconds,
      dueAt,
    });
    await keepSentence(answer, group.language);
    return answer.toObject();
  });
}

/** An answer that arrives again gets its first result and changes nothing. */
export async function submitAnswer(
  ctx: Context,
  caller: Caller,
  input: AnswerInput,
): Promise<AnswerResult> {
  const stored = (): Promise<AnswerRow | null> =>
    Answer.findOne({ userId: caller.id, clientId: input.id }).lean();
  const answer =
    (await stored()) ??
    (await gradeAndStore(ctx, caller, input).catch(async (error: unknown) => {
      const twin = isDuplicateKey(error) && (await stored());
      if (twin) return twin;
      throw error;
    }));
  if (!answer.itemId.equals(input.itemId)) throw new AppError('answer_id_reused');
  return resultOf(answer);
}

export async function eraseStudyHistory(userId: Id): Promise<void> {
  await Answer.deleteMany({ userId });
  await Card.deleteMany({ userId });
  await KeptSentence.deleteMany({ userId });
  await GroupStanding.deleteMany({ userId });
  await StudyDay.deleteMany({ userId });
  await StudyPreferences.deleteOne({ _id: userId });
}
