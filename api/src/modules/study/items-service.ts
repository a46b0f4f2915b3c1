import type { ContentKind } from '@hangil/shared/content/constants';
import type { Language } from '@hangil/shared/language/languages';
import { LANGUAGES } from '@hangil/shared/language/languages';
import type { ItemContent } from '@hangil/shared/today/contract';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { accessOf } from '../billing/service';
import type { GroupRow, GroupStore } from '../content/service';
import { findPoints, grammarGroups, pointIdsOf, presentPoint } from '../grammar/service';
import { vocabularyGroups } from '../vocabulary/group-service';
import { findWords, presentWord, wordIdsOf } from '../vocabulary/word-service';
import type { Shelf } from './model';

export const GROUPS: Record<ContentKind, GroupStore> = {
  vocabulary: vocabularyGroups,
  grammar: grammarGroups,
};

export interface AnyGroup extends GroupRow {
  kind: ContentKind;
}

/** Those of these groups that exist, of either kind, by id. */
export async function findGroups(ids: readonly (Id | string)[]): Promise<Map<string, AnyGroup>> {
  const groups: AnyGroup[] = [];
  // One after the other, since a transaction takes one query at a time.
  for (const { kind, findAll } of ids.length > 0 ? Object.values(GROUPS) : []) {
    groups.push(...(await findAll(ids)).map((group) => ({ ...group, kind })));
  }
  return new Map(groups.map((group) => [group._id.toString(), group]));
}

export const itemIdsOf = ({ kind, _id }: AnyGroup): Promise<Id[]> =>
  kind === 'grammar' ? pointIdsOf(_id) : wordIdsOf(_id);

export function shelfOf({ status, free, language }: GroupRow): Shelf {
  if (status !== 'published') return 'hidden';
  return free ? 'free' : language;
}

export async function openShelves(ctx: Context, caller: Caller): Promise<Shelf[]> {
  const mayOpen = await accessOf(ctx, caller);
  return ['free', ...LANGUAGES.filter((language: Language) => mayOpen({ free: false, language }))];
}

/** The content of those of these items that are on one of `shelves` now, by id. */
export async function contentOf(
  ctx: Context,
  ids: readonly Id[],
  shelves: readonly Shelf[],
): Promise<Map<string, ItemContent>> {
  if (ids.length === 0) return new Map();
  const [words, points] = await Promise.all([findWords(ids), findPoints(ids)]);
  const groups = await findGroups([...words, ...points].map(({ groupId }) => groupId));
  const items = [
    ...words
      .map((row) => presentWord(ctx, row))
      .map((word) => ({ kind: 'vocabulary' as const, word, id: word.id, groupId: word.groupId })),
    ...points
      .map(presentPoint)
      .map((point) => ({ kind: 'grammar' as const, point, id: point.id, groupId: point.groupId })),
  ];
  return new Map(
    items.flatMap((item): [string, ItemContent][] => {
      const group = groups.get(item.groupId);
      return group && shelves.includes(shelfOf(group))
        ? [[item.id, { ...item, language: group.language }]]
        : [];
    }),
  );
}
