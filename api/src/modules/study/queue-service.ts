import type { Paging } from '@hangil/shared/http/endpoint';
import { addDays, startOfDay } from '@hangil/shared/study/day';
import { mostReviewsFor } from '@hangil/shared/today/pace';
import type { QueryFilter } from 'mongoose';
import type { Listed } from '../../platform/database/list';
import type { Id } from '../../platform/database/model';
import { type AnyGroup, itemIdsOf } from './items-service';
import { Card, type CardRow, type Shelf } from './model';
import type { Calendar } from './preferences-service';
import { GroupStanding } from './record-model';

export type { CardRow };

/** One learner, with what they may open and which day it is for them. */
export interface Learner extends Calendar {
  userId: string;
  shelves: Shelf[];
}

const RECENT_GROUPS = 20;
const MOST_LAST_REVIEWS = 100;

function dueToday({ userId, shelves, timeZone, today }: Learner): QueryFilter<CardRow> {
  return {
    userId,
    shelf: { $in: shelves },
    'memory.due': { $lt: startOfDay(timeZone, addDays(today, 1)) },
  };
}

/** What is left of today's share. Counting stops there, so it costs the same however much is due. */
export async function dueCount(
  learner: Learner,
  cleared: number,
): Promise<{ total: number; backlog: boolean }> {
  const room = Math.max(0, mostReviewsFor(learner.preferences) - cleared);
  const due = await Card.countDocuments(dueToday(learner)).limit(room + 1);
  return { total: Math.min(due, room), backlog: due > room };
}

export async function dueCards(
  learner: Learner,
  { page, perPage }: Paging,
  total: number,
): Promise<CardRow[]> {
  const skip = (page - 1) * perPage;
  if (skip >= total) return [];
  return Card.find(dueToday(learner))
    .sort({ 'memory.due': 1, itemId: 1 })
    .skip(skip)
    .limit(Math.min(perPage, total - skip))
    .lean();
}

/** Cards of these groups that were met on an earlier day and never since. */
export function unreviewedCards(
  { userId, shelves, today }: Learner,
  groupIds: Id[],
): Promise<CardRow[]> {
  return Card.find({
    groupId: { $in: groupIds },
    userId,
    revisited: false,
    firstDay: { $lt: today },
    shelf: { $in: shelves },
  })
    .limit(MOST_LAST_REVIEWS)
    .lean();
}

export async function troubleCards(
  userId: string,
  { page, perPage }: Paging,
): Promise<Listed<CardRow>> {
  const listed = { userId, 'trouble.listed': true };
  const [rows, total] = await Promise.all([
    Card.find(listed)
      .sort({ answeredAt: -1, itemId: 1 })
      .skip((page - 1) * perPage)
      .limit(perPage)
      .lean(),
    Card.countDocuments(listed),
  ]);
  return { rows, total };
}

export async function recentGroupIds(userId: string): Promise<Id[]> {
  const rows = await GroupStanding.find({ userId })
    .sort({ lastAt: -1, _id: -1 })
    .limit(RECENT_GROUPS)
    .select('groupId')
    .lean();
  return rows.map(({ groupId }) => groupId);
}

/** The first `count` items that the learner has not met, group by group in the teacher's order. */
export async function unseenItemIds(
  userId: string,
  groups: AnyGroup[],
  count: number,
): Promise<Id[]> {
  const ids: Id[] = [];
  for (const group of groups) {
    if (ids.length >= count) break;
    const [items, cards] = await Promise.all([
      itemIdsOf(group),
      Card.find({ groupId: group._id, userId }).select('itemId').lean(),
    ]);
    const seen = new Set(cards.map(({ itemId }) => itemId.toString()));
    ids.push(...items.filter((id) => !seen.has(id.toString())).slice(0, count - ids.length));
  }
  return ids;
}
