import type { Language } from '@hangil/shared/language/languages';
import { hasAccess } from '@hangil/shared/users/roles';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { cached } from '../../platform/database/cached';
import { accessOf, assertAccess } from '../billing/service';

interface Listing {
  free: boolean;
  language: Language;
  locked: boolean;
}

type Reader<Visitor, Key, Value> = (ctx: Context, visitor: Visitor, key: Key) => Promise<Value>;

export const unlocked = <Item extends Listing>(
  items: Item[],
  mayOpen: (item: Item) => boolean,
): Item[] => items.map((item) => ({ ...item, locked: !mayOpen(item) }));

/** Keeps a list as a stranger sees it. A member gets the same, with their own locks. */
export function cachedCatalogue<Query, Item extends Listing>(
  list: Reader<undefined, Query, { items: Item[]; total: number }>,
): Reader<Caller | undefined, Query, { items: Item[]; total: number }> {
  const forStrangers = cached((ctx, query: Query) => list(ctx, undefined, query));
  return async (ctx, visitor, query) => {
    if (!visitor) return forStrangers(ctx, query);
    const [{ items, total }, mayOpen] = await Promise.all([
      forStrangers(ctx, query),
      accessOf(ctx, visitor),
    ]);
    return { items: unlocked(items, mayOpen), total };
  };
}

/** Keeps what is published, and checks the caller's plan each time. Staff may read a draft. */
export function cachedContent<Content extends Listing>(
  read: Reader<Caller | undefined, string, Content>,
): Reader<Caller, string, Content> {
  const published = cached((ctx, id: string) => read(ctx, undefined, id));
  return async (ctx, caller, id) => {
    if (hasAccess(caller.role, 'staff')) return read(ctx, caller, id);
    const content = await published(ctx, id);
    await assertAccess(ctx, caller, content);
    return content;
  };
}
