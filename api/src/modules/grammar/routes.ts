import { resources } from '@hangil/shared/resources';
import { crudRoutes } from '../../http/crud';
import { type Route, route } from '../../http/route';
import { recordChange } from '../audit/service';
import { presentGroup, visibleTo } from '../content/service';
import { pointsResource } from './resources';
import { grammarGroups, pointsOf, presentPoint } from './service';
import { cachedCatalogue, cachedContent } from '../content/catalogue-service';

const listGroups = cachedCatalogue(grammarGroups.published.bind(grammarGroups));

const openGroup = cachedContent(async (ctx, visitor, id) => {
  const group = visibleTo(visitor, await grammarGroups.find(id));
  return {
    ...presentGroup('grammar', group, true),
    items: (await pointsOf(group._id)).map(presentPoint),
  };
});

export const grammarRoutes: Route[] = [
  route('GET /grammar-groups', ({ ctx, visitor, query }) => listGroups(ctx, visitor, query)),

  route('GET /grammar-groups/{id}/summary', ({ ctx, visitor, params }) =>
    grammarGroups.summary(ctx, visitor, params.id),
  ),

  route('GET /grammar-groups/{id}', ({ ctx, caller, params }) => openGroup(ctx, caller, params.id)),
  ...crudRoutes('grammar-groups', resources['grammar-groups'], grammarGroups, recordChange),
  ...crudRoutes('grammar-items', resources['grammar-items'], pointsResource, recordChange),
];
