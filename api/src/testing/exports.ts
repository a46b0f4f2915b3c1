import { readSheets } from '../platform/sheets/read-sheets';
import type { TestApp } from './test-app';

/** The rows of an export, each by its headers. */
export async function exportedRows(
  client: TestApp['anonymous'],
  path: string,
  query: object = {},
  language = 'en',
) {
  const { body } = await client
    .get(path)
    .query({ format: 'csv', ...query })
    .set('Accept-Language', language)
    .responseType('blob')
    .expect(200);
  const [{ rows }] = await readSheets(body, { maxRows: 5000 });
  const [header, ...rest] = rows.map(({ cells }) => cells);
  return rest.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at] ?? ''])));
}
