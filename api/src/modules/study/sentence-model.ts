import type { Language } from '@hangil/shared/language/languages';
import { Schema } from 'mongoose';
import { defineModel, type Id } from '../../platform/database/model';
import type { AnswerRow } from './model';

const { ObjectId, Mixed } = Schema.Types;

/** A sentence that a learner wrote. Unlike its answer in the log, it has a life afterwards. */
export interface SentenceRow extends Pick<
  AnswerRow,
  '_id' | 'userId' | 'itemId' | 'groupId' | 'itemText' | 'verdict' | 'notes'
> {
  answerId: string;
  language: Language;
  text: string;
  writtenAt: Date;
  /** When it was sent for a teacher's comment. */
  sentAt?: Date | null;
  /** The classes whose teachers it was sent to. With none, it is open to all. */
  classIds?: Id[];
  mark?: { points: number; comment: string; correction: string; byId: string; at: Date };
  searchKey: string;
}

export const KeptSentence = defineModel<SentenceRow>(
  'sentences',
  {
    userId: ObjectId,
    answerId: String,
    itemId: ObjectId,
    groupId: ObjectId,
    itemText: String,
    language: String,
    text: String,
    verdict: String,
    notes: Mixed,
    writtenAt: Date,
    sentAt: Date,
    classIds: { type: [ObjectId], default: undefined },
    mark: Mixed,
    searchKey: String,
  },
  [
    [{ userId: 1, answerId: 1 }, { unique: true }],
    [{ userId: 1, writtenAt: -1, _id: -1 }],
    [{ sentAt: 1 }, { partialFilterExpression: { sentAt: { $type: 'date' } } }],
  ],
);
