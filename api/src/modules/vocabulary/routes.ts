import { formsOf } from '@hangil/shared/vocabulary/forms';
import { type Route, route } from '../../http/route';
import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { accessOf, assertAccess } from '../billing/service';
import { listPublishedGroups, visibleGroup } from './group-service';
import { relativesOf } from './hanja/relatives';
import { suggestReadings } from './hanja/suggest';
import type { GroupRow, WordRow } from './model';
import { presentGroup, presentRelative, presentWord } from './presenter';
import { findWord, wordsOf } from './word-service';

/** A word is open to whoever may open its group. */
async function openWord(
  ctx: Context,
  caller: Caller,
  id: string,
): Promise<{ word: WordRow; group: GroupRow }> {
  const word = found(await findWord(id));
  const group = await visibleGroup(word.groupId, caller);
  await assertAccess(ctx, caller, group);
  return { word, group };
}

export const vocabularyRoutes: Route[] = [
  route('GET /vocabulary-groups', async ({ ctx, visitor, query }) => {
    const [{ rows, total }, mayOpen] = await Promise.all([
      listPublishedGroups(query),
      accessOf(ctx, visitor),
    ]);
    return { items: rows.map((group) => presentGroup(group, mayOpen(group))), total };
  }),

  route('GET /vocabulary-groups/{id}/summary', async ({ ctx, visitor, params }) => {
    const group = await visibleGroup(params.id, visitor);
    const mayOpen = await accessOf(ctx, visitor);
    return presentGroup(group, mayOpen(group));
  }),

  route('GET /vocabulary-groups/{id}', async ({ ctx, caller, params }) => {
    const group = await visibleGroup(params.id, caller);
    await assertAccess(ctx, caller, group);
    const words = await wordsOf(group._id);
    return { ...presentGroup(group, true), words: words.map((word) => presentWord(ctx, word)) };
  }),

  route('GET /words/{id}/forms', async ({ ctx, caller, params }) => {
    const { word, group } = await openWord(ctx, caller, params.id);
    const forms = group.language === 'ko' && formsOf(word);
    if (!forms) throw new AppError('not_conjugable');
    return forms;
  }),

  route('GET /words/{id}/relatives', async ({ ctx, caller, params }) => {
    const { word } = await openWord(ctx, caller, params.id);
    const roots = await relativesOf(word, await accessOf(ctx, caller));
    return {
      roots: roots.map(({ character, words }) => ({
        character,
        words: words.map(presentRelative),
      })),
    };
  }),

  route('GET /admin/hanja-readings', ({ query }) => suggestReadings(query.word, query.hanja)),
];
