import { type Route, route } from '../../http/route';
import { AppError, found } from '../../platform/app-error';
import { after, DAY } from '../../platform/clock';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { inspectUpload, mediaUrl, storeMedia } from '../media/service';
import { findUser, updateUser } from '../users/service';
import { spend } from './allowance-service';
import { markRead, notificationsOf } from './notification-service';

export const memberRoutes: Route[] = [
  route('GET /notifications', ({ ctx, caller, query }) => notificationsOf(ctx, caller.id, query)),

  route('POST /notifications/read', ({ caller, body }) => markRead(caller.id, body.ids)),

  route('POST /pictures', async ({ ctx, caller, file }) => {
    await spend(ctx, caller, 'picture');
    const id = await storeMedia(await inspectUpload(file.bytes, 'image'), caller.id);
    return { id, url: mediaUrl(ctx, id) };
  }),

  route('PUT /admin/members/{id}/suspension', ({ ctx, caller, params, body: { days, reason } }) =>
    inTransaction(async () => {
      const user = found(await findUser(params.id));
      if (user.role !== 'student') throw new AppError('forbidden');
      const suspendedUntil = days > 0 ? after(ctx.clock.now(), days * DAY) : null;
      await updateUser(ctx, user, { suspendedUntil });
      await recordChange(ctx, {
        actorId: caller.id,
        action: 'update',
        resource: 'users',
        recordId: params.id,
        before: { suspendedUntil: user.suspendedUntil },
        after: { suspendedUntil, reason },
      });
      return { suspendedUntil: suspendedUntil?.toISOString() ?? null };
    }),
  ),
];
