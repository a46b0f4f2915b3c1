import type { Resources } from '@hangil/shared/resources';
import { type Route, route } from '../../http/route';
import { listRows } from '../../platform/database/list';
import { presentStamps } from '../../platform/database/model';
import type { ResourceService } from '../../platform/resource-service';
import { presentGroup } from '../content/service';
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

export const grammarRoutes: Route[] = [
  route('GET /grammar-groups', ({ ctx, visitor, query }) =>
    grammarGroups.published(ctx, visitor, query),
  ),

  route('GET /grammar-groups/{id}/summary', ({ ctx, visitor, params }) =>
    grammarGroups.summary(ctx, visitor, params.id),
  ),

  route('GET /grammar-groups/{id}', async ({ ctx, caller, params }) => {
    const group = await grammarGroups.open(ctx, caller, params.id);
    return {
      ...presentGroup('grammar', group, true),
      items: (await pointsOf(group._id)).map(presentPoint),
    };
  }),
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
