import type { Id } from '../../platform/database/model';
import type { Change } from '../content/change-service';
import type { GroupRow } from '../content/service';
import { shelfOf } from './items-service';
import { Card, type CardRow } from './model';
import { GroupStanding } from './record-model';

async function countOut(itemId: Id): Promise<CardRow[]> {
  const cards = await Card.find({ itemId }).lean();
  if (cards.length === 0) return cards;
  await GroupStanding.bulkWrite(
    cards.map(({ userId, groupId, known }) => ({
      updateOne: {
        filter: { userId, groupId },
        update: { $inc: { seen: -1, known: -Number(known) } },
      },
    })),
  );
  return cards;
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
      await countIn(await countOut(change.itemId), change.to);
      await Card.updateMany(
        { itemId: change.itemId },
        { groupId: change.to._id, shelf: shelfOf(change.to) },
      );
      return;
    case 'itemRemoved':
      await countOut(change.itemId);
      await Card.updateMany({ itemId: change.itemId }, { shelf: 'removed' });
  }
}
