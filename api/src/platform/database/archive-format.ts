// An archive is gzipped lines of Extended JSON: a header, each collection's indexes followed by
// its documents, and a closing line that counts the documents.
import type { Document } from 'mongodb';
import * as z from 'zod';
import type { Keys } from '../keys';

/** Of the file, not of the data in it. Layout 1 has no `secret` and no closing line. */
export const LAYOUT = 2;

export const header = z.object({
  hangilBackup: z.int().min(1),
  format: z.int().min(1),
  secret: z.string().optional(),
});
export type Header = z.output<typeof header>;

export type Entry =
  | { collection: string; document: Document }
  | { collection: string; indexes: Document[] };

/** Tells one `APP_SECRET` from another without giving either away. */
export const secretMark = (keys: Keys): string => keys.digest('backup');

/** Whether the archive was made under these keys. Null if it does not say. */
export const hasSameSecret = ({ secret }: Header, keys: Keys | undefined): boolean | null =>
  secret === undefined ? null : keys !== undefined && secret === secretMark(keys);
