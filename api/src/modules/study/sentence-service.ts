import { searchKey } from '@hangil/shared/language/search-key';
import type { Sentence } from '@hangil/shared/study/contract';
import type { Language } from '@hangil/shared/language/languages';
import { found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { listRows } from '../../platform/database/list';
import type { AnswerRow } from './model';
import { KeptSentence, type SentenceRow } from './sentence-model';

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
  { page, perPage, ...filter }: { page: number; perPage: number; q?: string; groupId?: string },
): Promise<{ items: Sentence[]; total: number }> {
  const { rows, total } = await listRows(
    KeptSentence,
    { ...filter, userId },
    { skip: (page - 1) * perPage, limit: perPage, sort: { writtenAt: -1 } },
  );
  return { items: rows.map(present), total };
}

/** Sending again keeps the first time, and so its place among those that wait. */
export async function requestComment(
  ctx: Context,
  userId: string,
  answerId: string,
): Promise<Sentence> {
  await KeptSentence.updateOne({ userId, answerId, sentAt: null }, { sentAt: ctx.clock.now() });
  return present(found(await KeptSentence.findOne({ userId, answerId }).lean()));
}

export async function withdrawRequest(userId: string, answerId: string): Promise<Sentence> {
  return present(
    found(
      await KeptSentence.findOneAndUpdate(
        { userId, answerId },
        { sentAt: null },
        { returnDocument: 'after' },
      ).lean(),
    ),
  );
}
