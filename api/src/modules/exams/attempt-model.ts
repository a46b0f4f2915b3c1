import type { AnswerValue } from '@hangil/shared/exams/attempt';
import type { AttemptMode } from '@hangil/shared/exams/constants';
import { Schema, Types } from 'mongoose';
import { defineModel, having, type Id } from '../../platform/database/model';

const { ObjectId, Mixed } = Schema.Types;

export interface Submission {
  at: Date;
  timedOut: boolean;
  score: number;
  maxScore: number;
  level: string | null;
  awaiting: number;
}

export interface AttemptRow {
  _id: Id;
  userId: Id;
  examId: Id;
  versionId: Id;
  version: number;
  mode: AttemptMode;
  status: 'open' | 'submitted';
  startedAt: Date;
  /** The learner submitted this exam before this attempt ended, and so had seen its keys. */
  repeat?: boolean;
  /** When each section ends, and so the whole. Absent in practice. */
  sectionEnds?: Date[];
  endsAt?: Date;
  /** The classes whose teachers read and mark it. With none, it is open to all. */
  classIds?: Id[];
  /** At a class-only exam: the assignment that it uses up, or did until a resit was allowed. */
  assignmentId?: Id;
  replacedIn?: Id;
  /** No section outlasts the first, and the learner reads no result before the second. */
  closesAt?: Date;
  withheldUntil?: Date;
  markedAt?: Date;
  /** These three are by question id. */
  answers: Record<string, { value: AnswerValue; answeredAt: Date }>;
  marks: Record<string, { points: number; comment: string; byId: string; at: Date }>;
  selfScores: Record<string, number[]>;
  flags: string[];
  reported: string[];
  /** The later versions whose keys a teacher has applied to it, in order. */
  regrades: { versionId: Id; at: Date }[];
  submission?: Submission;
}

type Blank =
  | '_id'
  | 'status'
  | 'answers'
  | 'marks'
  | 'selfScores'
  | 'flags'
  | 'reported'
  | 'regrades';

export const newAttempt = (): Pick<AttemptRow, Blank> => ({
  _id: new Types.ObjectId(),
  status: 'open',
  answers: {},
  marks: {},
  selfScores: {},
  flags: [],
  reported: [],
  regrades: [],
});

const whileOpen = { partialFilterExpression: { status: 'open' } };

export const Attempt = defineModel<AttemptRow>(
  'attempts',
  {
    userId: ObjectId,
    examId: ObjectId,
    versionId: ObjectId,
    version: Number,
    mode: String,
    status: { type: String, default: 'open' },
    startedAt: Date,
    repeat: Boolean,
    sectionEnds: { type: [Date], default: undefined },
    endsAt: Date,
    classIds: { type: [ObjectId], default: undefined },
    assignmentId: ObjectId,
    replacedIn: ObjectId,
    closesAt: Date,
    withheldUntil: Date,
    markedAt: Date,
    answers: { type: Mixed, default: {} },
    marks: { type: Mixed, default: {} },
    selfScores: { type: Mixed, default: {} },
    flags: [String],
    reported: [String],
    regrades: [new Schema({ versionId: ObjectId, at: Date }, { _id: false })],
    submission: Mixed,
  },
  [
    [
      { userId: 1, examId: 1, mode: 1 },
      { unique: true, ...whileOpen },
    ],
    [
      { assignmentId: 1, userId: 1 },
      { unique: true, ...having('assignmentId') },
    ],
    [{ markedAt: 1 }, having('markedAt')],
    [{ endsAt: 1 }, whileOpen],
    [{ userId: 1, startedAt: -1 }],
    [{ examId: 1, 'submission.at': -1 }],
    [{ 'submission.at': -1, userId: 1 }],
    [
      { 'submission.awaiting': 1, 'submission.at': 1 },
      { partialFilterExpression: { 'submission.awaiting': { $gt: 0 } } },
    ],
  ],
);
