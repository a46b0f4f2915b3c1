import { Download } from '../../http/download';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { recordChange } from '../audit/service';
import { inspectUpload, type Media } from './inspect';
import { mediaUrl, openMedia, storeMedia } from './service';

async function keep(ctx: Context, actorId: string, file: string, media: Media): Promise<string> {
  const recordId = await storeMedia(media);
  const after = { file, kind: media.kind, bytes: media.bytes.length };
  await recordChange(ctx, { actorId, action: 'create', resource: 'media', recordId, after });
  return recordId;
}

export const mediaRoutes: Route[] = [
  route('POST /admin/media', async ({ ctx, caller, file, body }) => {
    const media = await inspectUpload(file.bytes, body.kind);
    const id = await keep(ctx, caller.id, file.name, media);
    return { id, kind: media.kind, url: mediaUrl(ctx, id) };
  }),

  route('POST /admin/long-recordings', async ({ ctx, caller, file }) => {
    const media = await inspectUpload(file.bytes, 'audio');
    const id = await keep(ctx, caller.id, file.name, { ...media, kind: 'longAudio' });
    return { id, url: mediaUrl(ctx, id) };
  }),

  route(
    'GET /media/{id}',
    async ({ ctx, params, query }) => new Download(await openMedia(ctx, params.id, query)),
  ),
];
