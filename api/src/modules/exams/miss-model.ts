import { Schema } from 'mongoose';
import { defineModel, type Id } from '../../platform/database/model';

const { ObjectId } = Schema.Types;

/** A question in a learner's mistake notebook, as the attempt that last missed it asked it. */
export interface MissRow {
  _id: Id;
  userId: Id;
  examId: Id;
  questionId: string;
  attemptId: Id;
  misses: number;
  at: Date;
  withheldUntil?: Date;
}

export const Miss = defineModel<MissRow>(
  'missedquestions',
  {
    userId: ObjectId,
    examId: ObjectId,
    questionId: String,
    attemptId: ObjectId,
    misses: Number,
    at: Date,
    withheldUntil: Date,
  },
  [[{ userId: 1, examId: 1, questionId: 1 }, { unique: true }], [{ userId: 1, at: -1, _id: 1 }]],
);
