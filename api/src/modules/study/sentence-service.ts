import type { Paging } from '@hangil/shared/http/endpoint';
import { searchKey } from '@hangil/shared/language/search-key';
import type { Sentence } from '@hangil/shared/study/contract';
import type { Language } from '@hangil/shared/language/languages';
import { AppError, found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { listRows, sliceFor } from '../../platform/database/list';
import { belongingOf } from '../classrooms/service';
import type { AnswerRow } from './model';
import { KeptSentence, type SentenceRow } from './sentence-model';

export function presentMark({ mark }: SentenceRow): Sentence['mark'] {
  if (!mark) return null;
  const { points, comment, correction, at } = mark;
  return { points, comment, correction, at: at.toISOString() };
}

function present(row: SentenceRow): Sentence {
  return {
    id: row.answerId,
    itemId: row.itemId.toString(),
    groupId: row.groupId.toString(),
    word: row.itemText,
    language: row.language,
    text: row.text,
    verdict: row.verdict,
    notes: row.notes,
    writtenAt: row.writtenAt.toISOString(),
    sentAt: row.sentAt?.toISOString() ?? null,
    mark: presentMark(row),
  };
}

/** Keeps an answer that is a sentence, in the transaction that logs it. */
export async function keepSentence(answer: AnswerRow, language: Language): Promise<void> {
  const {
    userId,
    clientId,
    itemId,
    groupId,
    itemText,
    exercise,
    given,
    verdict,
    notes,
    answeredAt,
  } = answer;
  const isSentence = verdict !== 'retry' || notes.some(({ code }) => code === 'cannot-tell');
  if (exercise !== 'write-sentence' || !isSentence) return;
  await KeptSentence.create({
    userId,
    answerId: clientId,
    itemId,
    groupId,
    itemText,
    language,
    text: given,
    verdict,
    notes,
    writtenAt: answeredAt,
    searchKey: searchKey(itemText, given),
  });
}

export async function listSentences(
  userId: string,
  { page, perPage, marked, ...filter }: Paging & { q?: string; groupId?: string; marked?: boolean },
): Promise<{ items: Sentence[]; total: number }> {
  const { rows, total } = await listRows(
    KeptSentence,
    { ...filter, userId, ...(marked !== undefined && { mark: { $exists: marked } }) },
    sliceFor({ page, perPage }, marked ? { 'mark.at': -1 } : { writtenAt: -1 }),
  );
  return { items: rows.map(present), total };
}

const ownSentence = async (userId: string, answerId: string): Promise<SentenceRow> =>
  found(await KeptSentence.findOne({ userId, answerId }).lean());

/** Sending again keeps the first time, and so its place among those that wait. */
export async function requestComment(
  ctx: Context,
  userId: string,
  answerId: string,
): Promise<Sentence> {
  const { classIds } = await belongingOf(userId, (await ownSentence(userId, answerId)).groupId);
  await KeptSentence.updateOne(
    { userId, answerId, sentAt: null },
    { sentAt: ctx.clock.now(), classIds },
  );
  return present(await ownSentence(userId, answerId));
}

export async function withdrawRequest(userId: string, answerId: string): Promise<Sentence> {
  await KeptSentence.updateOne({ userId, answerId, mark: { $exists: false } }, { sentAt: null });
  const sentence = await ownSentence(userId, answerId);
  if (sentence.mark) throw new AppError('sentence_marked');
  return present(sentence);
}
