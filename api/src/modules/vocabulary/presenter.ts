import type { RecordOf } from '@hangil/shared/resources';
import type { Word } from '@hangil/shared/vocabulary/schemas';
import type { Context } from '../../platform/context';
import { presentStamps } from '../../platform/database/model';
import { mediaUrl } from '../media/service';
import type { Relative } from './hanja/relatives';
import type { WordRow } from './model';

export function presentWord(ctx: Context, word: WordRow): Word {
  return {
    id: word._id.toString(),
    groupId: word.groupId.toString(),
    word: word.word,
    meanings: word.meanings,
    partOfSpeech: word.partOfSpeech,
    pronunciation: word.pronunciation,
    example: word.example,
    exampleTranslations: word.exampleTranslations ?? {},
    conjugationClass: word.conjugationClass ?? null,
    hanja: word.hanja ?? '',
    hanViet: word.hanViet ?? '',
    falseFriend: word.falseFriend ?? {},
    imageUrl: word.imageId ? mediaUrl(ctx, word.imageId, 'card') : null,
    audioUrl: word.audioId ? mediaUrl(ctx, word.audioId) : null,
  };
}

export function presentRelative(word: Relative): Pick<Word, Exclude<keyof Relative, '_id'> | 'id'> {
  return {
    id: word._id.toString(),
    groupId: word.groupId.toString(),
    word: word.word,
    hanja: word.hanja ?? '',
    hanViet: word.hanViet ?? '',
    meanings: word.meanings,
  };
}

export function presentWordRecord(ctx: Context, word: WordRow): RecordOf<'words'> {
  return {
    ...presentWord(ctx, word),
    ...presentStamps(word),
    imageId: word.imageId?.toString() ?? null,
    audioId: word.audioId?.toString() ?? null,
    position: word.position,
  };
}
