import * as z from 'zod';
import { download, endpoint } from '../http/endpoint';
import { RUN_STATUSES } from '../jobs/constants';
import { instant, says } from '../validation/fields';
import { ARCHIVE_NAME, BACKUP_KINDS } from './names';

const params = z.object({ name: z.string().regex(ARCHIVE_NAME, says('invalid')) });

const archive = z.object({
  name: z.string(),
  kind: z.enum(BACKUP_KINDS),
  madeAt: instant,
  bytes: z.int(),
  /** Whether it was made under this server's `APP_SECRET`. Null if it does not say. */
  sameSecret: z.boolean().nullable(),
});
export type ArchiveRecord = z.output<typeof archive>;

const backups = z.object({
  archives: z.array(archive),
  keep: z.int(),
  nextRunAt: instant.nullable(),
  lastRun: z.object({ status: z.enum(RUN_STATUSES), error: z.string().nullable() }).nullable(),
  /** The last run wrote an archive that this server's folder lacks. */
  latestIsElsewhere: z.boolean(),
  secretSource: z.enum(['variable', 'file']),
});
export type Backups = z.output<typeof backups>;

export const backupsContract = {
  'GET /admin/backups': endpoint({
    summary: "The archives in this server's backups folder, newest first, and how the job stands",
    access: 'superAdmin',
    response: backups,
  }),
  'POST /admin/backups': endpoint({
    summary: 'Start a backup, which goes on after the answer',
    access: 'superAdmin',
    status: 204,
    response: z.void(),
  }),
  'POST /admin/backups/{name}/link': endpoint({
    summary: 'A link that downloads an archive. It lasts a minute, and ends with the login',
    access: 'superAdmin',
    params,
    response: z.object({ url: z.string() }),
  }),
  'GET /backups/{name}': endpoint({
    summary: 'An archive, by the signed link that a super admin was given',
    access: 'public',
    openDuringMaintenance: true,
    params,
    query: z.object({ pass: z.string().max(200).optional() }),
    response: download,
  }),
};
