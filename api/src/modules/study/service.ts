import type { AnswerInput, AnswerResult } from '@hangil/shared/study/contract';
import { dayIn } from '@hangil/shared/study/day';
import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { inTransaction, isDuplicateKey } from '../../platform/database/transaction';
import { assertAccess } from '../billing/service';
import { readSettings } from '../settings/service';
import { visibleGroup } from '../vocabulary/group-service';
import { findWord } from '../vocabulary/word-service';
import { gradeAnswer, ratingOf } from './grading-service';
import { Answer, type AnswerRow, Card } from './model';
import { afterReview, type CardState, replay, type Review } from './schedule';
import { KeptSentence } from './sentence-model';
import { keepSentence } from './sentence-service';

/** How far back a device that was offline may date an answer. */
const OLDEST_ANSWER = 7 * DAY;

function boundedTime(claimed: string | undefined, now: Date): Date {
  const time = claimed ? Date.parse(claimed) : now.getTime();
  return new Date(Math.min(now.getTime(), Math.max(after(now, -OLDEST_ANSWER).getTime(), time)));
}

async function moveCard(
  userId: string,
  itemId: Id,
  review: Review | undefined,
): Promise<CardState | undefined> {
  const card = (await Card.findOne({ userId, itemId }).lean()) ?? undefined;
  if (!review) return card;
  let next: CardState | undefined;
  if (card && review.answeredAt < card.answeredAt) {
    const log = await Answer.find({ userId, itemId }).sort({ answeredAt: 1, _id: 1 }).lean();
    next = replay([
      ...log.flatMap(({ rating, answeredAt, day }) => (rating ? { rating, answeredAt, day } : [])),
      review,
    ]);
  } else {
    next = afterReview(card, review);
  }
  await Card.replaceOne(
    { userId, itemId },
    { userId, itemId, itemKind: 'word', ...next },
    { upsert: true },
  );
  return next;
}

function resultOf({ verdict, notes, dueAt }: AnswerRow): AnswerResult {
  return { verdict, notes, dueAt: dueAt?.toISOString() ?? null };
}

async function gradeAndStore(ctx: Context, caller: Caller, input: AnswerInput): Promise<AnswerRow> {
  const word = found(await findWord(input.itemId));
  const group = await visibleGroup(word.groupId, caller);
  await assertAccess(ctx, caller, group);

  const grade = await gradeAnswer(word, group.language, input);
  const rating = ratingOf(input, grade);
  const answeredAt = boundedTime(input.answeredAt, ctx.clock.now());
  const day = dayIn((await readSettings(ctx)).timezone, answeredAt);
  const { id: clientId, exercise, given, meaningLanguage, part, run } = input;
  const item = {
    itemKind: 'word',
    itemId: word._id,
    groupId: word.groupId,
    itemText: word.word,
  } as const;

  return inTransaction(async () => {
    const card = await moveCard(caller.id, word._id, rating && { rating, answeredAt, day });
    const answer = await Answer.create({
      userId: caller.id,
      clientId,
      ...item,
      exercise,
      given,
      meaningLanguage,
      part,
      run,
      ...grade,
      rating,
      answeredAt,
      day,
      dueAt: card?.memory.due ?? null,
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
}
