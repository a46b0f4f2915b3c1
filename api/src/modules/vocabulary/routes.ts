import { resources } from '@hangil/shared/resources';
import { formsOf } from '@hangil/shared/vocabulary/forms';
import { crudRoutes } from '../../http/crud';
import { type Route, route } from '../../http/route';
import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { recordChange } from '../audit/service';
import { accessOf } from '../billing/service';
import { presentGroup, visibleTo } from '../content/service';
import { vocabularyGroups } from './group-service';
import { relativesOf } from './hanja/relatives';
import { suggestReadings } from './hanja/suggest-service';
import type { GroupRow, WordRow } from './model';
import { presentRelative, presentWord } from './presenter';
import { wordsResource } from './resources';
import { findWord, wordsOf } from './word-service';
import { cachedCatalogue, cachedContent } from '../content/catalogue-service';

/** A word is open to whoever may open its group. */
async function openWord(
  ctx: Context,
  caller: Caller,
  id: string,
): Promise<{ word: WordRow; group: GroupRow }> {
  const word = found(await findWord(id));
  return { word, group: await vocabularyGroups.open(ctx, caller, word.groupId) };
}

const listGroups = cachedCatalogue(vocabularyGroups.published.bind(vocabularyGroups));

const openGroup = cachedContent(async (ctx, visitor, id) => {
  const group = visibleTo(visitor, await vocabularyGroups.find(id));
  return {
    ...presentGroup('vocabulary', group, true),
    words: (await wordsOf(group._id)).map((word) => presentWord(ctx, word)),
  };
});

export const vocabularyRoutes: Route[] = [
  route('GET /vocabulary-groups', ({ ctx, visitor, query }) => listGroups(ctx, visitor, query)),

  route('GET /vocabulary-groups/{id}/summary', ({ ctx, visitor, params }) =>
    vocabularyGroups.summary(ctx, visitor, params.id),
  ),

  route('GET /vocabulary-groups/{id}', ({ ctx, caller, params }) =>
    openGroup(ctx, caller, params.id),
  ),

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
  ...crudRoutes(
    'vocabulary-groups',
    resources['vocabulary-groups'],
    vocabularyGroups,
    recordChange,
  ),
  ...crudRoutes('words', resources.words, wordsResource, recordChange),
];
