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
  classOnly?: boolean;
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
    classOnly: Boolean,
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
