import type { Id } from '../../platform/database/model';
import type { Change } from '../content/change-service';
import type { GroupRow } from '../content/service';
import { shelfOf } from './items-service';
import { Answer, Card, type CardRow } from './model';
import { GroupStanding } from './record-model';

async function countOut(itemId: Id, { _id: groupId }: GroupRow): Promise<CardRow[]> {
  const cards = await Card.find({ itemId }).lean();
  if (cards.length === 0) return cards;
  const met = await Answer.aggregate<{ _id: Id; at: Date }>([
    { $match: { userId: { $in: cards.map(({ userId }) => userId) }, itemId } },
    { $group: { _id: '$userId', at: { $min: '$answeredAt' } } },
  ]);
  await GroupStanding.bulkWrite([
    ...cards.map(({ userId, known }) => ({
      updateOne: {
        filter: { userId, groupId },
        update: { $inc: { seen: -1, known: -Number(known) } },
      },
    })),
    // It no longer counts among those that completed the group, or a new item could pass for it.
    ...met.map(({ _id: userId, at }) => ({
      updateOne: {
        filter: { userId, groupId, completedAt: { $gte: at } },
        update: { $inc: { completedOf: -1 } },
      },
    })),
  ]);
  return cards;
}

/** Those who know all that a group now holds completed it with their last answer, and not their next. */
async function noteCompletions({ _id: groupId, itemCount: total }: GroupRow): Promise<void> {
  if (total === 0) return;
  await GroupStanding.updateMany(
    { groupId, known: { $gte: total }, completedOf: { $not: { $gte: total } } },
    [{ $set: { completedAt: '$lastAt', completedOf: total } }],
    { updatePipeline: true },
  );
}

async function countIn(
  cards: CardRow[],
  { _id: groupId, name, itemCount: total }: GroupRow,
): Promise<void> {
  if (cards.length === 0) return;
  await GroupStanding.bulkWrite(
    cards.map(({ userId, itemKind: kind, known, answeredAt }) => ({
      updateOne: {
        filter: { userId, groupId },
        update: {
          $set: { kind, name, total },
          $inc: { seen: 1, known: Number(known), seconds: 0 },
          $max: { lastAt: answeredAt },
        },
        upsert: true,
      },
    })),
  );
}

/** Keeps learners' cards with their items. Nothing is deleted: what is gone only leaves the review. */
export async function followChange(change: Change): Promise<void> {
  switch (change.type) {
    case 'groupAccess':
      await Card.updateMany(
        { groupId: change.group._id, shelf: { $ne: 'removed' } },
        { shelf: shelfOf(change.group) },
      );
      return;
    case 'groupRemoved':
      await Card.updateMany({ groupId: change.groupId }, { shelf: 'removed' });
      await GroupStanding.updateMany({ groupId: change.groupId }, { removed: true });
      return;
    case 'itemMoved':
      await countIn(await countOut(change.itemId, change.from), change.to);
      for (const group of [change.from, change.to]) await noteCompletions(group);
      await Card.updateMany(
        { itemId: change.itemId },
        { groupId: change.to._id, shelf: shelfOf(change.to) },
      );
      return;
    case 'itemRemoved':
      await countOut(change.itemId, change.from);
      await noteCompletions(change.from);
      await Card.updateMany({ itemId: change.itemId }, { shelf: 'removed' });
  }
}
