import type { AnswerInput, AnswerResult } from '@hangil/shared/study/contract';
import { dayIn } from '@hangil/shared/study/day';
import { Types } from 'mongoose';
import { AppError } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { isDuplicateKey } from '../../platform/database/transaction';
import { gradeAnswer, ratingOf } from './grading-service';
import { logAnswer } from './log-service';
import { Answer, type AnswerRow, Card } from './model';
import { calendarOf } from './preferences-service';
import { GroupStanding, StudyDay, StudyPreferences } from './record-model';
import { KeptSentence } from './sentence-model';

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
  const asked = { clientId, exercise, given, meaningLanguage, part, example, run };
  const userId = new Types.ObjectId(caller.id);
  const entry = { userId, ...item, ...asked, ...grade, rating, answeredAt, day };
  return logAnswer({ entry, group, timeZone });
}

/** An answer that arrives again gets its first result and changes nothing. */
export async function submitAnswer(
  ctx: Context,
  caller: Caller,
  input: AnswerInput,
): Promise<AnswerResult> {
  // A repeat breaks the unique index, unless it is refused first, as when its item has gone since.
  const answer = await gradeAndStore(ctx, caller, input).catch(async (error: unknown) => {
    const mayRepeat = isDuplicateKey(error) || error instanceof AppError;
    const first =
      mayRepeat && (await Answer.findOne({ userId: caller.id, clientId: input.id }).lean());
    if (first) return first;
    throw error;
  });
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
