import type { LogEntry } from '@hangil/shared/audit/contract';
import { readerFor } from '@hangil/shared/audit/reader';
import type { TestApp } from './test-app';

export const reader = readerFor('en', { time: String, money: String });

/** The entries that match, latest first, as an admin is given them. */
export async function entriesOf(admin: TestApp['anonymous'], filter: object): Promise<LogEntry[]> {
  const query = { filter: JSON.stringify(filter), sort: '["at","DESC"]' };
  return (await admin.get('/admin/audit-log').query(query).expect(200)).body;
}

/** A record's latest change, as label, before and after. */
export async function latestLines(admin: TestApp['anonymous'], recordId: string) {
  const [entry] = await entriesOf(admin, { recordId });
  return reader.lines(entry).map(({ label, before, after }) => [label, before, after]);
}
