import type { GroupProgress } from '@hangil/shared/study/contract';
import { Types } from 'mongoose';

import { Answer, Card } from './model';

/** The latest test in which every question was answered. A word's first verdict is its score. */
async function lastTest(userId: string, groupId: string): Promise<GroupProgress['lastTest']> {
  const [test] = await Answer.aggregate<{ correct: number; total: number; finishedAt: Date }>([
    {
      $match: {
        userId: new Types.ObjectId(userId),
        groupId: new Types.ObjectId(groupId),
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
        verdict: { $first: '$verdict' },
        size: { $first: '$run.size' },
        at: { $first: '$answeredAt' },
        arrival: { $first: '$_id' },
      },
    },
    {
      $group: {
        _id: '$_id.run',
        correct: { $sum: { $toInt: { $eq: ['$verdict', 'correct'] } } },
        total: { $sum: 1 },
        size: { $max: '$size' },
        finishedAt: { $max: '$at' },
        arrival: { $max: '$arrival' },
      },
    },
    { $match: { $expr: { $gte: ['$total', '$size'] } } },
    { $sort: { finishedAt: -1, arrival: -1 } },
    { $limit: 1 },
  ]);
  return test
    ? { correct: test.correct, total: test.total, finishedAt: test.finishedAt.toISOString() }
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
