import type { Note } from '@hangil/shared/grading/notes';
import type { Language } from '@hangil/shared/language/languages';
import type { Exercise, Rating, StudyMode, Verdict } from '@hangil/shared/study/exercises';
import { Schema } from 'mongoose';
import { defineModel, type Id } from '../../platform/database/model';
import type { CardState } from './schedule';

const { ObjectId } = Schema.Types;

/** One line of the append-only log, from which cards and progress follow. */
export interface AnswerRow {
  _id: Id;
  userId: Id;
  clientId: string;
  itemKind: 'word';
  itemId: Id;
  groupId: Id;
  /** The item as it read then, so that editing or deleting it breaks no history. */
  itemText: string;
  exercise: Exercise;
  given: string;
  meaningLanguage?: Language;
  part?: 'word' | 'example';
  verdict: Verdict;
  notes: Note[];
  /** What the scheduler makes of it. Absent when it does not count, as with a retry. */
  rating?: Rating;
  answeredAt: Date;
  /** The learner's calendar day, as YYYY-MM-DD. */
  day: string;
  /** As first reported, so that a repeat of the request gets the same answer. */
  dueAt: Date | null;
  run?: { id: string; mode: StudyMode; size: number };
}

export const Answer = defineModel<AnswerRow>(
  'answers',
  {
    userId: ObjectId,
    clientId: String,
    itemKind: String,
    itemId: ObjectId,
    groupId: ObjectId,
    itemText: String,
    exercise: String,
    given: String,
    meaningLanguage: String,
    part: String,
    verdict: String,
    notes: Schema.Types.Mixed,
    rating: String,
    answeredAt: Date,
    day: String,
    dueAt: Date,
    run: new Schema({ id: String, mode: String, size: Number }, { _id: false }),
  },
  [
    [{ userId: 1, clientId: 1 }, { unique: true }],
    [{ userId: 1, itemId: 1, answeredAt: 1 }],
    [
      { userId: 1, groupId: 1, answeredAt: -1 },
      { partialFilterExpression: { 'run.mode': 'test' } },
    ],
  ],
);

/** One learner's memory of one item. */
interface CardRow extends CardState {
  _id: Id;
  userId: Id;
  itemKind: 'word';
  itemId: Id;
}

export const Card = defineModel<CardRow>(
  'cards',
  {
    userId: ObjectId,
    itemKind: String,
    itemId: ObjectId,
    known: Boolean,
    answeredAt: Date,
    reviewedOn: String,
    missedOn: String,
    memory: Schema.Types.Mixed,
  },
  [[{ userId: 1, itemId: 1 }, { unique: true }], [{ userId: 1, 'memory.due': 1 }]],
);
