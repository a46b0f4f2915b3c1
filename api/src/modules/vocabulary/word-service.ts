import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf } from '@hangil/shared/resources';
import {
  classFault,
  hanjaFault,
  readingFault,
  sameHanja,
} from '@hangil/shared/vocabulary/word-rules';
import { AppError, found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { type Id, stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { assertMedia } from '../media/service';
import { vocabularyGroups } from './group-service';
import { rootKeysOf } from './hanja/variants';
import { Word, type WordRow } from './model';
import { rowById } from '../../platform/database/gathered';
import { cached } from '../../platform/database/cached';

export { presentWord } from './presenter';

type WordInput = InputOf<'words'>;

type Content = Pick<
  WordInput,
  'word' | 'meanings' | 'pronunciation' | 'conjugationClass' | 'hanja' | 'hanViet'
>;

/** What a word is found by. Every write stores these with it. */
export function keysOf({
  word,
  meanings,
  pronunciation,
  hanja,
  hanViet,
}: Content): Pick<WordRow, 'searchKey' | 'rootKeys'> {
  return {
    searchKey: searchKey(word, ...Object.values(meanings), pronunciation, hanja, hanViet),
    rootKeys: rootKeysOf(hanja ?? ''),
  };
}

/** The rules that span fields, and so need the whole word. */
function assertCoherent({ word, conjugationClass, hanja = '', hanViet = '' }: Content): void {
  const issues = Object.entries({
    hanja: hanjaFault(hanja),
    hanViet: readingFault(hanja, hanViet),
    conjugationClass: classFault(word, conjugationClass),
  }).flatMap(([field, message]) =>
    message ? { code: 'custom' as const, path: [field], message } : [],
  );
  if (issues.length > 0) throw new AppError('validation_failed', { issues });
}

export const findWord: (id: string) => Promise<WordRow | null> = rowById(Word);

export const wordsOf = (groupId: Id | string): Promise<WordRow[]> =>
  Word.find({ groupId }).sort({ position: 1 }).lean();

/** Just what it takes to tell a synonym from a mistake. */
export const meaningsIn = cached<string, Pick<WordRow, 'word' | 'meanings'>[]>((_, groupId) =>
  Word.find({ groupId }).select('word meanings -_id').lean().exec(),
);

export const findWords = (ids: readonly Id[]): Promise<WordRow[]> =>
  Word.find({ _id: { $in: ids } }).lean();

export async function wordIdsOf(groupId: Id): Promise<Id[]> {
  const words = await Word.find({ groupId }).sort({ position: 1 }).select('_id').lean();
  return words.map(({ _id }) => _id);
}

async function assertMediaOf({ imageId, audioId }: Partial<WordInput>): Promise<void> {
  await assertMedia('imageId', imageId, 'image');
  await assertMedia('audioId', audioId, 'audio');
}

export function createWord(ctx: Context, input: WordInput): Promise<WordRow> {
  return inTransaction(async () => {
    assertCoherent(input);
    await assertMediaOf(input);
    const position = await vocabularyGroups.makeRoom(ctx, input.groupId);
    const word = await Word.create({
      ...input,
      position,
      ...keysOf(input),
      ...stampsAt(ctx.clock.now()),
    });
    return word.toObject();
  });
}

/** Many at once, with no media, in the caller's transaction. */
export async function appendWords(
  ctx: Context,
  groupId: Id,
  words: readonly Content[],
): Promise<void> {
  for (const word of words) assertCoherent(word);
  const first = await vocabularyGroups.makeRoom(ctx, groupId, words.length);
  const stamps = stampsAt(ctx.clock.now());
  await Word.insertMany(
    words.map((word, at) => ({
      ...word,
      groupId,
      position: first + at,
      ...keysOf(word),
      ...stamps,
    })),
    { lean: true },
  );
}

export function updateWord(
  ctx: Context,
  { _id }: WordRow,
  given: Partial<WordInput>,
): Promise<WordRow> {
  return inTransaction(async () => {
    // Read again, or two edits at once could pair one's hanja with the other's reading.
    const word = found(await Word.findById(_id).lean());
    // A reading was confirmed for the old hanja, so new ones await a teacher again.
    const outdated = given.hanja !== undefined && !sameHanja(given.hanja, word.hanja ?? '');
    const changes = outdated ? { ...given, hanViet: given.hanViet ?? '' } : given;
    assertCoherent({ ...word, ...changes });
    await assertMediaOf(changes);
    const position = await vocabularyGroups.place(ctx, word, changes.groupId);
    const next = {
      ...changes,
      position,
      ...keysOf({ ...word, ...changes }),
      updatedAt: ctx.clock.now(),
    };
    return found(await Word.findByIdAndUpdate(word._id, next, { returnDocument: 'after' }).lean());
  });
}

export function removeWord(ctx: Context, word: WordRow): Promise<void> {
  return inTransaction(async () => {
    await Word.deleteOne({ _id: word._id });
    await vocabularyGroups.release(ctx, word);
  });
}
