import type { ContentKind } from '@hangil/shared/content/constants';
import type { Note } from '@hangil/shared/grading/notes';
import type { Standing } from '@hangil/shared/study/standing';
import type { Preferences } from '@hangil/shared/today/contract';
import { Schema } from 'mongoose';
import { defineModel, type Id } from '../../platform/database/model';

const { ObjectId, Mixed } = Schema.Types;

// Running totals, kept in each answer's transaction, so that no page has to read every card.

/** One learner in one group. It outlives the group, as history. */
export interface StandingRow extends Standing {
  _id: Id;
  userId: Id;
  groupId: Id;
  kind: ContentKind;
  /** The group's name and size when it was last studied. */
  name: string;
  total: number;
  seconds: number;
  lastAt: Date;
  /** When the learner first knew every item, and how many of those are left. Forgetting leaves both. */
  completedAt?: Date;
  completedOf?: number;
  removed?: boolean;
}

export const GroupStanding = defineModel<StandingRow>(
  'standings',
  {
    userId: ObjectId,
    groupId: ObjectId,
    kind: String,
    name: String,
    total: Number,
    seen: Number,
    known: Number,
    seconds: Number,
    lastAt: Date,
    completedAt: Date,
    completedOf: Number,
    removed: Boolean,
  },
  [
    [{ userId: 1, groupId: 1 }, { unique: true }],
    [{ userId: 1, lastAt: -1, _id: -1 }],
    [{ groupId: 1 }],
    [{ lastAt: 1 }],
  ],
);

/** One learner on one of their calendar days. */
export interface DayRow {
  _id: Id;
  userId: Id;
  day: string;
  /** Different items: those met before, and those met for the first time. */
  reviewed: number;
  introduced: number;
  /** Those of `reviewed` that were due. Free practice does not use up the day's share of reviews. */
  cleared: number;
  mistakes?: Partial<Record<Note['code'], number>>;
  /** With `lastAt`, it places the work on the days of any time zone. Older rows have none. */
  firstAt?: Date;
  lastAt: Date;
}

export const StudyDay = defineModel<DayRow>(
  'studydays',
  {
    userId: ObjectId,
    day: String,
    reviewed: Number,
    introduced: Number,
    cleared: Number,
    mistakes: Mixed,
    firstAt: Date,
    lastAt: Date,
  },
  [[{ userId: 1, day: -1 }, { unique: true }], [{ lastAt: 1, firstAt: 1, userId: 1 }]],
);

interface PreferencesRow extends Partial<Preferences> {
  /** The learner's. */
  _id: Id;
  /** The last day for which it was decided whether to remind them. */
  reminderDay?: string;
}

export const StudyPreferences = defineModel<PreferencesRow>('studypreferences', {
  dailyGoal: Number,
  newPerDay: Number,
  timeZone: String,
  courseId: String,
  examDate: String,
  reminderHour: Number,
  reminderDay: String,
});
