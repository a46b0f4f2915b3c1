import type { REPORT_REASONS } from '@hangil/shared/exams/constants';
import { Schema } from 'mongoose';
import { defineModel } from '../../platform/database/model';
import type { AttemptRow } from './attempt-model';

const { ObjectId } = Schema.Types;

export interface ReportRow extends Pick<
  AttemptRow,
  '_id' | 'userId' | 'examId' | 'versionId' | 'version' | 'classIds'
> {
  questionId: string;
  reason: (typeof REPORT_REASONS)[number];
  note: string;
  searchKey?: string;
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
    classIds: { type: [ObjectId], default: undefined },
    questionId: String,
    reason: String,
    note: String,
    searchKey: String,
    at: Date,
    resolved: Boolean,
  },
  [
    [{ userId: 1, versionId: 1, questionId: 1 }, { unique: true }],
    [{ resolved: 1, at: -1 }],
    [{ examId: 1, at: -1 }],
  ],
);
