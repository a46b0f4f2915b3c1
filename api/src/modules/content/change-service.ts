import type { Id } from '../../platform/database/model';
import type { GroupRow } from './model';

/** A change to content that matters to those who have studied it. Its groups are as it left them. */
export type Change =
  | { type: 'groupAccess'; group: GroupRow }
  | { type: 'groupRemoved'; groupId: Id }
  | { type: 'itemMoved'; itemId: Id; from: GroupRow; to: GroupRow }
  | { type: 'itemRemoved'; itemId: Id; from: GroupRow };

type Listener = (change: Change) => Promise<void>;
const listeners = new Set<Listener>();

/** Lets a module on a higher floor follow changes, inside their transaction. */
export const onContentChange = (listener: Listener): void => void listeners.add(listener);

export async function announce(change: Change): Promise<void> {
  for (const listener of listeners) await listener(change);
}
