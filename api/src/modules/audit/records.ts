import mongoose, { Types } from 'mongoose';
import type { Values } from './model';
import { clipped } from './text-differences';

interface Home {
  collection: string;
  /** The fields that hold its name, the person whom it is about, and the record that holds it. */
  name?: string;
  person?: string;
  parent?: string;
  /** What its entries leave out: a secret, or what only follows from other records. */
  without?: string[];
}

const named = (collection: string, name = 'name', parent?: string): Home => ({
  collection,
  name,
  parent,
});

/** Where each kind of record is kept. The log reads names itself, since every module is above it. */
const HOMES = new Map<string, Home>(
  Object.entries({
    users: { collection: 'users', person: '_id' },
    reviews: { collection: 'reviews', person: '_id' },
    'user-subscriptions': { collection: 'periods', person: 'userId' },
    marks: { collection: 'attempts', person: 'userId', parent: 'examId' },
    'question-reports': { collection: 'questionreports', person: 'userId', parent: 'examId' },
    orders: { ...named('orders', 'code'), person: 'userId' },
    payments: { ...named('payments', 'reference', 'orderId'), person: 'userId' },
    packages: named('packages'),
    'vocabulary-groups': named('vocabularygroups'),
    words: named('words', 'word', 'groupId'),
    'grammar-groups': named('grammargroups'),
    'grammar-items': named('grammarpoints', 'title', 'groupId'),
    classes: {
      ...named('classes'),
      without: [
        'code',
        'teacherName',
        'members',
        'invited',
        'withoutPlan',
        'assignments',
        'nextDueAt',
        'toMark',
      ],
    },
    assignments: {
      ...named('assignments', 'name', 'classId'),
      without: ['className', 'contentId', 'available', 'state'],
    },
    marking: { collection: 'sentences', person: 'userId' },
    cron: { ...named('schedules', 'job'), without: ['timeZone', 'nextRunAt', 'lastRun'] },
    courses: named('courses'),
    'practice-exams': named('exams'),
    'exam-blueprints': named('blueprints'),
    blog: named('posts', 'title'),
    'blog-topics': named('topics'),
    posts: named('posts', 'title'),
    comments: named('comments', 'body', 'postId'),
    'abuse-reports': named('abusereports', 'title', 'postId'),
  }),
);

export interface Known {
  name?: string;
  subjectId?: string;
  parentId?: string;
}

const LONGEST_NAME = 100;

export const isKept = (resource: string): boolean => HOMES.has(resource);

export function worthKeeping(resource: string, record: object | undefined): object | undefined {
  const without = HOMES.get(resource)?.without ?? [];
  return (
    record &&
    Object.fromEntries(Object.entries(record).filter(([field]) => !without.includes(field)))
  );
}

/** A mark's id is its attempt's, a slash, and its question's. */
export const rowIdOf = (recordId: string): string => recordId.replace(/\/.*/, '');

export const isId = (value: unknown): value is string =>
  typeof value === 'string' && /^[0-9a-f]{24}$/.test(value);

export function textOf(value: unknown): string | undefined {
  if (value instanceof Types.ObjectId) return value.toString();
  return typeof value === 'string' && value ? clipped(value, 0, LONGEST_NAME) : undefined;
}

/** Those of these records that still exist, by id, in one query. */
export async function lookUp(resource: string, ids: string[]): Promise<Map<string, Known>> {
  const [home, wanted] = [HOMES.get(resource), ids.map(rowIdOf).filter(isId)];
  const model = home && mongoose.models[home.collection];
  if (!model || wanted.length === 0) return new Map();
  const { name = '', person = '', parent = '' } = home;
  const rows = await model
    .find({ _id: { $in: wanted } })
    .select([name, person, parent].filter(Boolean))
    .lean<Values[]>();
  return new Map(
    rows.map((row) => [
      String(row._id),
      { name: textOf(row[name]), subjectId: textOf(row[person]), parentId: textOf(row[parent]) },
    ]),
  );
}
