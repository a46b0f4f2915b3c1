import type { Resources } from '@hangil/shared/resources';
import { type Route, route } from '../../http/route';
import { listRows } from '../../platform/database/list';
import { presentStamps } from '../../platform/database/model';
import type { ResourceService } from '../../platform/resource-service';
import { presentGroup, visibleTo } from '../content/service';
import { sheetColumns } from '../settings/list-service';
import { GrammarPoint, type PointRow } from './model';
import {
  createPoint,
  findPoint,
  grammarGroups,
  pointsOf,
  presentPoint,
  removePoint,
  updatePoint,
} from './service';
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
];

export const pointsResource: ResourceService<Resources['grammar-items'], PointRow> = {
  list: (filter, slice) => listRows(GrammarPoint, filter, slice),
  find: findPoint,
  create: createPoint,
  update: updatePoint,
  remove: removePoint,
  columns: sheetColumns(async ({ value, headers, stamps }) => [
    value('title'),
    await grammarGroups.groupColumn(headers.group),
    value('pattern'),
    value('content'),
    value('usage'),
    [headers.examples, ({ examples }) => examples.map(({ text }) => text).join('\n')],
    ...stamps,
  ]),
  present: (_ctx, rows) =>
    rows.map((row) => ({ ...presentPoint(row), ...presentStamps(row), position: row.position })),
};
