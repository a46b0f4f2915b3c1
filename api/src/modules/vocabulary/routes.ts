import { type Route, route } from '../../http/route';
import { accessOf, assertAccess } from '../billing/service';
import { listPublishedGroups, visibleGroup } from './group-service';
import { presentGroup, presentWord } from './presenter';
import { wordsOf } from './word-service';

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
];
