/** Small enough that preparing one batch does not hold up other requests. */
const BATCH = 500;

/** Each batch with the index of its first item. */
export function* batches<Item>(items: Item[]): Generator<[Item[], number]> {
  for (let at = 0; at < items.length; at += BATCH) yield [items.slice(at, at + BATCH), at];
}
