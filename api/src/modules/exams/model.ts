import type { AnswerValue } from '@hangil/shared/exams/attempt';
import type { AttemptMode, REPORT_REASONS } from '@hangil/shared/exams/constants';
import type { Section } from '@hangil/shared/exams/paper';
import type { BlueprintInput, LevelCut } from '@hangil/shared/exams/schemas';
import type { ByLanguage } from '@hangil/shared/language/languages';
import { Schema } from 'mongoose';
import { defineModel, type Id, type Stamped, stampFields } from '../../platform/database/model';
import { type Published, publishedFields } from '../content/service';

const { ObjectId, Mixed } = Schema.Types;

export interface BlueprintRow extends Stamped, Required<BlueprintInput> {
  searchKey: string;
}

export const Blueprint = defineModel<BlueprintRow>('blueprints', {
  name: String,
  sections: Mixed,
  levels: { type: Mixed, default: [] },
  target: { type: Number, default: null },
  searchKey: String,
  ...stampFields,
});

/** What a teacher edits. Learners sit its versions. */
export interface ExamRow extends Published {
  type: string;
  duration: number;
  sections: Section[];
  questionCount: number;
  version: number;
  versionId?: Id;
}

export const Exam = defineModel<ExamRow>(
  'exams',
  {
    ...publishedFields,
    type: String,
    duration: Number,
    sections: Mixed,
    questionCount: Number,
    version: { type: Number, default: 0 },
    versionId: ObjectId,
  },
  [[{ status: 1, createdAt: 1, _id: 1 }], [{ name: 1 }], [{ type: 1 }]],
);

/** All that decides what is asked and how it is scored. */
export interface Paper extends Pick<
  ExamRow,
  'name' | 'language' | 'level' | 'duration' | 'sections'
> {
  translations: { name: ByLanguage };
  blueprint: string | null;
  /** In this paper's own points. */
  levels: LevelCut[];
  target: number | null;
}

/** Never changed or deleted, so that it outlives its exam. */
export interface VersionRow {
  _id: Id;
  examId: Id;
  number: number;
  paper: Paper;
  publishedAt: Date;
}

export const Version = defineModel<VersionRow>(
  'examversions',
  { examId: ObjectId, number: Number, paper: Mixed, publishedAt: Date },
  [[{ examId: 1, number: 1 }, { unique: true }]],
);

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
  /** The learner had already submitted this exam, and so seen its keys. */
  repeat?: boolean;
  /** When each section ends, and so the whole. Absent in practice. */
  sectionEnds?: Date[];
  endsAt?: Date;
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
    [{ endsAt: 1 }, whileOpen],
    [{ userId: 1, startedAt: -1 }],
    [{ examId: 1, 'submission.at': -1 }],
    [{ 'submission.at': -1 }],
    [
      { 'submission.awaiting': 1, 'submission.at': 1 },
      { partialFilterExpression: { 'submission.awaiting': { $gt: 0 } } },
    ],
  ],
);

/** A question in a learner's mistake notebook, as the attempt that last missed it asked it. */
export interface MissRow {
  _id: Id;
  userId: Id;
  examId: Id;
  questionId: string;
  attemptId: Id;
  misses: number;
  at: Date;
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
  },
  [[{ userId: 1, examId: 1, questionId: 1 }, { unique: true }], [{ userId: 1, at: -1, _id: 1 }]],
);

export interface ReportRow extends Pick<
  AttemptRow,
  '_id' | 'userId' | 'examId' | 'versionId' | 'version'
> {
  questionId: string;
  reason: (typeof REPORT_REASONS)[number];
  note: string;
  at: Date;
  resolved: boolean;
}

export const Report = defineModel<ReportRow>(
  'questionreports',
  {
    userId: ObjectId,
    examId: ObjectId,
    versionId: ObjectId,
    version: Number,
    questionId: String,
    reason: String,
    note: String,
    at: Date,
    resolved: Boolean,
  },
  [
    [{ userId: 1, versionId: 1, questionId: 1 }, { unique: true }],
    [{ resolved: 1, at: -1 }],
    [{ examId: 1, at: -1 }],
  ],
);

interface RegradeRow {
  examId: Id;
  byId: Id;
  at: Date;
  version: number;
  attempts: number;
  moved: number;
}

export const RegradeLog = defineModel<RegradeRow>(
  'regrades',
  { examId: ObjectId, byId: ObjectId, at: Date, version: Number, attempts: Number, moved: Number },
  [[{ examId: 1, at: -1 }]],
);
