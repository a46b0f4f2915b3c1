import type { Paging } from '@hangil/shared/http/endpoint';
import type { DueItem, Mistake, Today } from '@hangil/shared/today/contract';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { contentOf, openShelves } from '../study/items-service';
import { calendarOf } from '../study/preferences-service';
import {
  type CardRow,
  dueCards,
  dueCount,
  type Learner,
  troubleCards,
} from '../study/queue-service';
import { doneOn, streakOn } from '../study/record-service';

export async function learnerOf(ctx: Context, caller: Caller): Promise<Learner> {
  const [calendar, shelves] = await Promise.all([
    calendarOf(ctx, caller.id),
    openShelves(ctx, caller),
  ]);
  return { ...calendar, userId: caller.id, shelves };
}

/** Access is checked again on the content itself, so a card's shelf only ever narrows the search. */
export async function presentDue(
  ctx: Context,
  { shelves }: Learner,
  cards: CardRow[],
): Promise<DueItem[]> {
  const contents = await contentOf(
    ctx,
    cards.map(({ itemId }) => itemId),
    shelves,
  );
  return cards.flatMap(({ itemId, memory }) => {
    const content = contents.get(itemId.toString());
    return content ? { ...content, dueAt: memory.due.toISOString(), reviews: memory.reps } : [];
  });
}

export async function todayOf(ctx: Context, caller: Caller, paging: Paging): Promise<Today> {
  const learner = await learnerOf(ctx, caller);
  const { today: day, timeZone, preferences } = learner;
  const [done, streak] = await Promise.all([doneOn(caller.id, day), streakOn(caller.id, day)]);
  const { total, backlog } = await dueCount(learner, done.cleared);
  const items = await presentDue(ctx, learner, await dueCards(learner, paging, total));
  return {
    items,
    total,
    backlog,
    day,
    timeZone,
    studied: done.reviewed + done.introduced,
    streak,
    preferences,
  };
}

export async function mistakesOf(
  ctx: Context,
  caller: Caller,
  paging: Paging,
): Promise<{ items: Mistake[]; total: number }> {
  const { rows, total } = await troubleCards(caller.id, paging);
  const contents = await contentOf(
    ctx,
    rows.map(({ itemId }) => itemId),
    await openShelves(ctx, caller),
  );
  const items = rows.map(({ itemId, itemKind, itemText, trouble }) => ({
    id: itemId.toString(),
    kind: itemKind,
    text: itemText,
    misses: trouble?.misses ?? 0,
    slips: trouble?.slips ?? [],
    content: contents.get(itemId.toString()) ?? null,
  }));
  return { items, total };
}
