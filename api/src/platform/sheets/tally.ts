/** The part of `items` that pass, from 0 to 1. */
export function shareOf<Item>(
  items: readonly Item[],
  passes: (item: Item, index: number) => boolean,
): number {
  return items.length === 0 ? 0 : items.filter(passes).length / items.length;
}

/** The distinct values, commonest first. Equally common ones keep their order. */
export function byFrequency<Value>(values: readonly Value[]): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

/** The first of the items that score highest. */
export function bestOf<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item | undefined {
  return items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]
    ?.item;
}
