import { Download } from '../../http/download';
import { type Route, route } from '../../http/route';
import { inspectUpload } from './inspect';
import { mediaUrl, openMedia, storeMedia } from './service';

export const mediaRoutes: Route[] = [
  route('POST /admin/media', async ({ ctx, file, body }) => {
    const media = await inspectUpload(file.bytes, body.kind);
    const id = await storeMedia(media);
    return { id, kind: media.kind, url: mediaUrl(ctx, id) };
  }),

  route('POST /admin/long-recordings', async ({ ctx, file }) => {
    const id = await storeMedia({
      ...(await inspectUpload(file.bytes, 'audio')),
      kind: 'longAudio',
    });
    return { id, url: mediaUrl(ctx, id) };
  }),

  route(
    'GET /media/{id}',
    async ({ ctx, params, query }) => new Download(await openMedia(ctx, params.id, query.pass)),
  ),
];
