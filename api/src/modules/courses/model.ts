import type { ContentKind } from '@hangil/shared/content/constants';
import type { Activity } from '@hangil/shared/courses/activities';
import { STEP_KINDS } from '@hangil/shared/courses/constants';
import type { ByLanguage } from '@hangil/shared/language/languages';
import { Schema } from 'mongoose';
import { defineModel, type Id, textsField } from '../../platform/database/model';
import { type Published, publishedFields } from '../content/service';

interface Titled {
  _id: Id;
  title: string;
  /** Of the title. */
  translations?: ByLanguage;
}

export interface LessonStep extends Titled {
  kind: 'lesson';
  free: boolean;
}

export interface GroupStep {
  _id: Id;
  kind: ContentKind;
  groupId: Id;
}

export interface ExamStep {
  _id: Id;
  kind: 'exam';
  examId: Id;
}

export type StepRow = LessonStep | GroupStep | ExamStep;

export interface UnitRow extends Titled {
  steps: StepRow[];
}

/** A lesson's body and activities, under its step's id. */
export interface LessonText {
  _id: Id;
  body: string;
  translations?: ByLanguage;
  activities?: Activity[];
}

export interface CourseRow extends Published {
  units: UnitRow[];
  /** Most of a course's size, so it is loaded only when asked for. */
  texts?: LessonText[];
}

const stepFields = {
  kind: { type: String, enum: STEP_KINDS, required: true },
  groupId: Schema.Types.ObjectId,
  examId: Schema.Types.ObjectId,
  title: String,
  translations: textsField,
  free: Boolean,
};

export const Course = defineModel<CourseRow>(
  'courses',
  {
    ...publishedFields,
    units: [{ title: String, translations: textsField, steps: [stepFields] }],
    texts: {
      type: [{ body: String, translations: textsField, activities: Schema.Types.Mixed }],
      select: false,
    },
  },
  [[{ status: 1, createdAt: 1, _id: 1 }], [{ name: 1 }]],
);

/** It keeps the lesson's title, so that the history outlives the lesson. */
interface ReadingRow {
  userId: Id;
  courseId: Id;
  lessonId: Id;
  title: string;
  translations?: ByLanguage;
  readAt: Date;
}

const reference = { type: Schema.Types.ObjectId, required: true } as const;

export const LessonReading = defineModel<ReadingRow>(
  'lessonReadings',
  {
    userId: reference,
    courseId: reference,
    lessonId: reference,
    title: { type: String, required: true },
    translations: textsField,
    readAt: { type: Date, required: true },
  },
  [[{ userId: 1, courseId: 1, lessonId: 1 }, { unique: true }]],
);
