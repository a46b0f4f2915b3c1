import type { GroupProgress } from '@hangil/shared/study/contract';

export function shuffled<Item>(items: readonly Item[], random = Math.random): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** What was missed or is due, then what is new in the teacher's order, then the rest by due date. */
export function studyOrder(
  itemIds: readonly string[],
  cards: GroupProgress['cards'],
  now: Date,
): string[] {
  const byItem = new Map(cards.map((card) => [card.itemId, card]));
  const rank = (itemId: string): number => {
    const card = byItem.get(itemId);
    if (!card) return 0;
    const untilDue = Date.parse(card.dueAt) - now.getTime();
    return card.known ? untilDue : Math.min(untilDue, -1);
  };
  return [...itemIds].sort((a, b) => rank(a) - rank(b));
}
