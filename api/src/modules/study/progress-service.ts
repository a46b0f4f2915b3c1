import type { ContentKind } from '@hangil/shared/content/constants';
import type { GroupProgress } from '@hangil/shared/study/contract';
import { type PipelineStage, Types } from 'mongoose';
import type { Id } from '../../platform/database/model';
import { Answer, Card } from './model';

/** The index of test answers alone. Left to itself, the planner may read the learner's whole log. */
const TEST_ANSWERS = { userId: 1, groupId: 1, answeredAt: -1 };

/** One test, as far as it has been answered. */
export interface Sitting {
  /** The run's id. */
  _id: string;
  kind: ContentKind;
  groupId: Id;
  correct: number;
  answered: number;
  size: number;
  seconds: number;
  lastAt: Date;
}

/** A learner's tests, latest first, passed through `stages`. An item's first verdict is its score. */
export function aggregateSittings<Result = Sitting>(
  { userId, groupId }: { userId: string; groupId?: string },
  stages: PipelineStage[],
): Promise<Result[]> {
  return Answer.aggregate<Result>([
    {
      $match: {
        userId: new Types.ObjectId(userId),
        ...(groupId && { groupId: new Types.ObjectId(groupId) }),
        'run.mode': 'test',
        exercise: { $ne: 'flashcard' },
        verdict: { $ne: 'retry' },
      },
    },
    // By arrival, since the client dates its answers and could put a second try first.
    { $sort: { _id: 1 } },
    {
      $group: {
        _id: { run: '$run.id', item: '$itemId' },
        kind: { $first: '$itemKind' },
        groupId: { $first: '$groupId' },
        verdict: { $first: '$verdict' },
        size: { $first: '$run.size' },
        seconds: { $sum: '$seconds' },
        at: { $first: '$answeredAt' },
        arrival: { $first: '$_id' },
      },
    },
    // A test belongs to the group it began in, even if an item is moved while it is under way.
    { $sort: { arrival: 1 } },
    {
      $group: {
        _id: '$_id.run',
        kind: { $first: '$kind' },
        groupId: { $first: '$groupId' },
        correct: { $sum: { $toInt: { $eq: ['$verdict', 'correct'] } } },
        answered: { $sum: 1 },
        size: { $max: '$size' },
        seconds: { $sum: '$seconds' },
        lastAt: { $max: '$at' },
        arrival: { $max: '$arrival' },
      },
    },
    { $sort: { lastAt: -1, arrival: -1 } },
    ...stages,
  ])
    .hint(TEST_ANSWERS)
    .exec();
}

/** The latest test in which every question was answered. */
async function lastTest(userId: string, groupId: string): Promise<GroupProgress['lastTest']> {
  const [test] = await aggregateSittings({ userId, groupId }, [
    { $match: { $expr: { $gte: ['$answered', '$size'] } } },
    { $limit: 1 },
  ]);
  return test
    ? { correct: test.correct, total: test.answered, finishedAt: test.lastAt.toISOString() }
    : null;
}

export async function groupProgress(userId: string, groupId: string): Promise<GroupProgress> {
  const cards = await Card.find({ userId, groupId, shelf: { $ne: 'removed' } }).lean();
  return {
    cards: cards.map(({ itemId, known, memory }) => ({
      itemId: itemId.toString(),
      known,
      dueAt: memory.due.toISOString(),
    })),
    lastTest: await lastTest(userId, groupId),
  };
}
