import type { AssignmentKind } from '@hangil/shared/classes/constants';
import type { Language } from '@hangil/shared/language/languages';
import { Schema } from 'mongoose';
import {
  defineModel,
  having,
  type Id,
  type Stamped,
  stampFields,
} from '../../platform/database/model';

const { ObjectId, Mixed } = Schema.Types;

export interface ClassRow extends Stamped {
  name: string;
  description: string;
  language: Language;
  teacherId: Id;
  code: string;
  joinable: boolean;
  archived: boolean;
  searchKey: string;
  /** Raised by whatever counts its members or assignments, so that two such transactions take turns. */
  revision?: number;
  /** The latest grants to the whole class, for one that is sent again. */
  grants?: { id: string; granted: number; skipped: number }[];
}

export const SchoolClass = defineModel<ClassRow>(
  'classes',
  {
    name: String,
    description: { type: String, default: '' },
    language: { type: String, default: 'ko' },
    teacherId: ObjectId,
    code: String,
    joinable: { type: Boolean, default: true },
    archived: { type: Boolean, default: false },
    searchKey: String,
    revision: Number,
    grants: Mixed,
    ...stampFields,
  },
  [[{ code: 1 }, { unique: true }], [{ teacherId: 1 }]],
);

/** A place in a class. It has an account, or else the address and name that a roster gave. */
export interface EnrolmentRow {
  _id: Id;
  classId: Id;
  userId?: Id;
  joinedAt?: Date;
  email?: string;
  fullName?: string;
}

export const Enrolment = defineModel<EnrolmentRow>(
  'enrolments',
  { classId: ObjectId, userId: ObjectId, joinedAt: Date, email: String, fullName: String },
  [
    [
      { userId: 1, classId: 1 },
      { unique: true, ...having('userId') },
    ],
    [
      { email: 1, classId: 1 },
      { unique: true, ...having('email') },
    ],
    [{ classId: 1 }],
  ],
);

export interface AssignmentRow extends Stamped {
  classId: Id;
  kind: AssignmentKind;
  contentId: Id;
  /** Its content's name when it was assigned, for when that is deleted. */
  name: string;
  note: string;
  opensAt: Date | null;
  dueAt: Date;
  searchKey: string;
}

export const Assignment = defineModel<AssignmentRow>(
  'assignments',
  {
    classId: ObjectId,
    kind: String,
    contentId: ObjectId,
    name: String,
    note: { type: String, default: '' },
    opensAt: { type: Date, default: null },
    dueAt: Date,
    searchKey: String,
    ...stampFields,
  },
  [[{ classId: 1, dueAt: 1 }], [{ contentId: 1 }]],
);
