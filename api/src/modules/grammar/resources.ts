import type { Resources } from '@hangil/shared/resources';
import { listRows } from '../../platform/database/list';
import { presentStamps } from '../../platform/database/model';
import type { ResourceService } from '../../platform/resource-service';
import { sheetColumns } from '../settings/list-service';
import { GrammarPoint, type PointRow } from './model';
import {
  createPoint,
  findPoint,
  grammarGroups,
  presentPoint,
  removePoint,
  updatePoint,
} from './service';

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
