import { Schema } from 'mongoose';
import { defineModel, type Id } from '../../../platform/database/model';

const { ObjectId } = Schema.Types;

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
