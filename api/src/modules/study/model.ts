import type { ContentKind } from '@hangil/shared/content/constants';
import type { Note } from '@hangil/shared/grading/notes';
import type { Language } from '@hangil/shared/language/languages';
import type { Exercise, Rating, StudyMode, Verdict } from '@hangil/shared/study/exercises';
import { Schema } from 'mongoose';
import { defineModel, type Id } from '../../platform/database/model';
import type { CardState } from './schedule';

const { ObjectId, Mixed } = Schema.Types;

interface OfItem {
  _id: Id;
  userId: Id;
  itemKind: ContentKind;
  itemId: Id;
  groupId: Id;
  /** The item as it read then, so that editing or deleting it breaks no history. */
  itemText: string;
}

const ofItem = {
  userId: ObjectId,
  itemKind: String,
  itemId: ObjectId,
  groupId: ObjectId,
  itemText: String,
};

/** One line of the append-only log, from which cards and progress follow. */
export interface AnswerRow extends OfItem {
  clientId: string;
  exercise: Exercise;
  given: string;
  meaningLanguage?: Language;
  part?: 'word' | 'example';
  example?: string;
  verdict: Verdict;
  notes: Note[];
  /** What the scheduler makes of it. Absent when it does not count, as with a retry. */
  rating?: Rating;
  answeredAt: Date;
  /** Since the learner's answer before it, or none after a long pause. */
  seconds: number;
  /** The learner's calendar day, as YYYY-MM-DD. */
  day: string;
  /** As first reported, so that a repeat of the request gets the same answer. */
  dueAt: Date | null;
  run?: { id: string; mode: StudyMode; size: number };
}

export const Answer = defineModel<AnswerRow>(
  'answers',
  {
    ...ofItem,
    clientId: String,
    exercise: String,
    given: String,
    meaningLanguage: String,
    part: String,
    example: String,
    verdict: String,
    notes: Mixed,
    rating: String,
    answeredAt: Date,
    seconds: Number,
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

/** What it takes to open an item: nothing, a plan with that language, or a teacher's change of mind. */
export type Shelf = 'free' | Language | 'hidden' | 'removed';

/** One learner's memory of one item. */
export interface CardRow extends OfItem, CardState {
  /** Copied from its group, so that one index finds what is both due and open. */
  shelf: Shelf;
}

export const Card = defineModel<CardRow>(
  'cards',
  {
    ...ofItem,
    shelf: String,
    known: Boolean,
    answeredAt: Date,
    firstDay: String,
    reviewedOn: String,
    missedOn: String,
    revisited: Boolean,
    memory: Mixed,
    trouble: Mixed,
  },
  [
    [{ userId: 1, itemId: 1 }, { unique: true }],
    [{ userId: 1, shelf: 1, 'memory.due': 1, itemId: 1 }],
    [
      { userId: 1, answeredAt: -1, itemId: 1 },
      { partialFilterExpression: { 'trouble.listed': true } },
    ],
    [{ groupId: 1, userId: 1, revisited: 1 }],
    [{ itemId: 1 }],
  ],
);
