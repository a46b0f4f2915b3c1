import type { ByLanguage } from '@hangil/shared/language/languages';
import type { RecordOf } from '@hangil/shared/resources';
import type { Id } from '../../platform/database/model';
import type { WorkScope } from './service';

/** Enough of a piece of writing to count it and put it in order. */
export interface Handed {
  _id: Id;
  at: Date;
  classIds: Id[];
}

/** A sentence, or the essays of one attempt. */
export interface Writing
  extends
    Handed,
    Pick<
      RecordOf<'marking'>,
      'kind' | 'title' | 'language' | 'text' | 'awaiting' | 'points' | 'maxPoints' | 'mark'
    > {
  /** Of the title. */
  translations?: ByLanguage;
  userId: Id;
  markedAt: Date | undefined;
}

export interface WritingFilter extends WorkScope {
  marked?: boolean;
  _id?: { $in: string[] };
  userId?: { $in: Id[] };
  classIds?: { $in: readonly (Id | string)[] };
  'classIds.0'?: { $exists: false };
}

/** What a module supplies to have its learners' writing in the marking queue. */
export interface WritingSource {
  handed: (filter: WritingFilter) => Promise<Handed[]>;
  read: (ids: readonly Id[]) => Promise<Writing[]>;
  /** When a class is deleted, its work is open to all teachers. */
  release: (classId: Id) => Promise<void>;
}
