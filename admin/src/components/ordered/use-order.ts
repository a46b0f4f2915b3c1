import { useId, useState } from 'react';
import { focusFieldIn, focusOn } from '../focus';
import type { OrderProps } from './order-buttons';

interface Order<Item> {
  listId: string;
  /** What the item at this position needs. Its `id` also serves as its key. */
  at: (position: number) => Omit<OrderProps, 'name'>;
  add: (item: Item) => void;
}

function moved<Item>(items: Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

/** Adds, moves and removes the items of a list, and keeps the keyboard's focus with them. */
export function useOrder<Item>(items: Item[], onChange: (items: Item[]) => void): Order<Item> {
  const listId = useId();
  // The items need no ids of their own: these follow them, and cover any that arrive from outside.
  const [known, setKnown] = useState<number[]>([]);
  const unused = Math.max(-1, ...known) + 1;
  const keyAt = (position: number): number => known[position] ?? unused + position;
  const keys = items.map((_, position) => keyAt(position));
  const idAt = (position: number): string => `${listId}-${keyAt(position)}`;

  function rearrange(change: <Any>(list: Any[]) => Any[]): void {
    setKnown(change(keys));
    onChange(change(items));
  }
  const mover = (from: number, to: number): (() => void) | undefined =>
    to >= 0 && to < items.length ? () => rearrange((list) => moved(list, from, to)) : undefined;

  return {
    listId,
    at: (position) => ({
      id: idAt(position),
      up: mover(position, position - 1),
      down: mover(position, position + 1),
      remove: () => {
        rearrange((list) => list.toSpliced(position, 1));
        focusOn(listId);
      },
    }),
    add: (item) => {
      onChange([...items, item]);
      focusFieldIn(idAt(items.length));
    },
  };
}
