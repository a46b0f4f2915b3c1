import { createReadStream } from 'node:fs';
import { Download } from '../../http/download';
import { type Route, route } from '../../http/route';
import { archiveByLink, linkToArchive } from './link-service';
import { backUpNow, readBackups } from './service';

export const backupRoutes: Route[] = [
  route('GET /admin/backups', ({ ctx }) => readBackups(ctx)),

  route('POST /admin/backups', ({ ctx, caller }) => backUpNow(ctx, caller)),

  route('POST /admin/backups/{name}/link', async ({ ctx, caller, params }) => ({
    url: await linkToArchive(ctx, caller, params.name),
  })),

  route('GET /backups/{name}', async ({ ctx, params, query }) => {
    const { name, file, bytes } = await archiveByLink(ctx, params.name, query.pass);
    return new Download({
      name,
      type: 'application/gzip',
      size: bytes,
      open: (start, end) => createReadStream(file, { start, end }),
    });
  }),
];
