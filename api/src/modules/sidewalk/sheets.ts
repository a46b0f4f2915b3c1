import type { RecordOf } from '@hangil/shared/resources';
import { plainTextOf } from '../../platform/html-text';
import type { SheetColumn } from '../../platform/resource-service';
import type { Cells } from '../../platform/sheets/cells';
import { sheetColumns } from '../settings/list-service';
import { Topic } from './model';

type Thread = RecordOf<'blog'> | RecordOf<'posts'>;

async function threadColumns(cells: Cells): Promise<SheetColumn<Thread>[]> {
  const { value, flag, person, headers } = cells;
  const topics = await Topic.find().select('name').lean();
  const names = new Map(topics.map(({ _id, name }) => [_id.toString(), name]));
  return [
    value('title'),
    person('author'),
    [headers.topic, ({ topicId }) => topicId && names.get(topicId)],
    flag('hidden'),
    flag('pinned'),
    flag('locked'),
    value('likeCount'),
    value('commentCount'),
  ];
}

export const articleColumns = sheetColumns<RecordOf<'blog'>>(async (cells) => [
  ...(await threadColumns(cells)),
  cells.choice('status', cells.common.statuses),
  cells.time('publishedAt'),
  ...cells.stamps,
  [cells.headers.body, ({ html }) => plainTextOf(html)],
]);

export const postColumns = sheetColumns<RecordOf<'posts'>>(async (cells) => [
  ...(await threadColumns(cells)),
  cells.time('createdAt'),
  cells.value('body'),
]);

export const topicColumns = sheetColumns<RecordOf<'blog-topics'>>(({ value, stamps }) => [
  value('name'),
  value('description'),
  ...stamps,
]);

export const commentColumns = sheetColumns<RecordOf<'comments'>>(
  ({ value, person, flag, time }) => [
    value('body'),
    person('author'),
    flag('hidden'),
    time('createdAt'),
  ],
);

export const abuseReportColumns = sheetColumns<RecordOf<'abuse-reports'>>(
  ({ value, person, choice, flag, headers, words: { sheetValues }, stamps }) => [
    value('title'),
    [headers.type, ({ commentId }) => sheetValues[commentId ? 'comment' : 'post']],
    value('body'),
    person('author'),
    choice('state', sheetValues.presence),
    [headers.complaintCount, ({ complaints }) => complaints.length],
    [
      headers.reason,
      ({ complaints }) =>
        complaints
          .map(({ reason, note }) => sheetValues.abuseReasons[reason] + (note && `: ${note}`))
          .join('\n'),
    ],
    flag('resolved'),
    ...stamps,
  ],
);
