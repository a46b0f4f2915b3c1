import { type Route, route } from '../../http/route';
import { inspectUpload, mediaUrl, storeMedia } from '../media/service';
import { spend } from './allowance-service';
import { markRead, notificationsOf } from './notification-service';
import { suspendMember } from './suspension-service';

export const memberRoutes: Route[] = [
  route('GET /notifications', ({ ctx, caller, query }) => notificationsOf(ctx, caller.id, query)),

  route('POST /notifications/read', ({ caller, body }) => markRead(caller.id, body.ids)),

  route('POST /pictures', async ({ ctx, caller, file }) => {
    await spend(ctx, caller, 'picture');
    const id = await storeMedia(await inspectUpload(file.bytes, 'image'), caller.id);
    return { id, url: mediaUrl(ctx, id) };
  }),

  route('PUT /admin/members/{id}/suspension', ({ ctx, caller, params, body }) =>
    suspendMember(ctx, caller, params.id, body),
  ),
];
