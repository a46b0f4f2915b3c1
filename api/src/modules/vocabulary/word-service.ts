import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf } from '@hangil/shared/resources';
import { fieldError, found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { type Id, stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { assertMedia } from '../media/service';
import { makeRoom, releaseRoom } from './group-service';
import { Word, type WordRow } from './model';

type WordInput = InputOf<'words'>;

export function wordSearchKey({
  word,
  meanings,
  pronunciation,
}: Pick<WordInput, 'word' | 'meanings' | 'pronunciation'>): string {
  return searchKey(word, ...Object.values(meanings), pronunciation);
}

export const findWord = (id: string): Promise<WordRow | null> => Word.findById(id).lean();

export const wordsOf = (groupId: Id | string): Promise<WordRow[]> =>
  Word.find({ groupId }).sort({ position: 1 }).lean();

export async function wordIdsOf(groupId: string): Promise<Id[]> {
  const words = await Word.find({ groupId }).select('_id').lean();
  return words.map(({ _id }) => _id);
}

async function lastPlaceIn(ctx: Context, groupId: string): Promise<number> {
  const position = await makeRoom(ctx, groupId, 1);
  if (position === undefined) throw fieldError('groupId', 'missingRecord');
  return position;
}

async function assertMediaOf({ imageId, audioId }: Partial<WordInput>): Promise<void> {
  await assertMedia('imageId', imageId, 'image');
  await assertMedia('audioId', audioId, 'audio');
}

export function createWord(ctx: Context, input: WordInput): Promise<WordRow> {
  return inTransaction(async () => {
    await assertMediaOf(input);
    const position = await lastPlaceIn(ctx, input.groupId);
    const word = await Word.create({
      ...input,
      position,
      searchKey: wordSearchKey(input),
      ...stampsAt(ctx.clock.now()),
    });
    return word.toObject();
  });
}

export function updateWord(
  ctx: Context,
  word: WordRow,
  changes: Partial<WordInput>,
): Promise<WordRow> {
  return inTransaction(async () => {
    await assertMediaOf(changes);
    let { position } = word;
    if (changes.groupId && !word.groupId.equals(changes.groupId)) {
      position = await lastPlaceIn(ctx, changes.groupId);
      await releaseRoom(ctx, word.groupId);
    }
    const next = {
      ...changes,
      position,
      searchKey: wordSearchKey({ ...word, ...changes }),
      updatedAt: ctx.clock.now(),
    };
    return found(await Word.findByIdAndUpdate(word._id, next, { returnDocument: 'after' }).lean());
  });
}

export function removeWord(ctx: Context, word: WordRow): Promise<void> {
  return inTransaction(async () => {
    await Word.deleteOne({ _id: word._id });
    await releaseRoom(ctx, word.groupId);
  });
}
