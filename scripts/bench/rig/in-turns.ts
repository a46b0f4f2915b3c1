/** Works through `items`, `width` at a time, and keeps their order in the result. */
export async function inTurns<Item, Result>(
  items: readonly Item[],
  width: number,
  work: (item: Item, at: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = items.entries();
  async function workOn(): Promise<void> {
    for (const [at, item] of waiting) results[at] = await work(item, at);
  }
  await Promise.all(Array.from({ length: width }, workOn));
  return results;
}

export const numbers = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

/** The item at this place, starting again after the last. */
export function pick<Item>(items: readonly Item[], at: number): Item {
  const item = items[at % items.length];
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}
