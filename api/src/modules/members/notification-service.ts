import type { ByLanguage } from '@hangil/shared/language/languages';
import type { Paging } from '@hangil/shared/http/endpoint';
import type { ShownNotification } from '@hangil/shared/notifications/contract';
import { Schema } from 'mongoose';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { listRows, sliceFor } from '../../platform/database/list';
import { defineModel, type Id, REMOVE_WHEN_EXPIRED } from '../../platform/database/model';
import { membersOf } from './service';

const KEPT_FOR = 90 * DAY;

interface News extends Pick<ShownNotification, 'kind' | 'subject' | 'path'> {
  userId: Id;
  actorId: Id | string;
  subjectIn?: ByLanguage;
  /** The records that it tells of. It goes when one of them does. */
  about: Id[];
}

const { Mixed, ObjectId } = Schema.Types;

const Notification = defineModel<
  News & { _id: Id; actorId: Id; at: Date; read: boolean; expiresAt: Date }
>(
  'notifications',
  {
    userId: ObjectId,
    actorId: ObjectId,
    kind: String,
    subject: String,
    subjectIn: Mixed,
    path: String,
    about: [ObjectId],
    at: Date,
    read: { type: Boolean, default: false },
    expiresAt: Date,
  },
  [[{ userId: 1, _id: -1 }], [{ about: 1 }], REMOVE_WHEN_EXPIRED],
);

/** With `replaces`, it takes the place of earlier news of its first record. */
export async function notify(
  ctx: Context,
  { userId, replaces, ...news }: News & { replaces?: true },
): Promise<void> {
  if (replaces) await Notification.deleteMany({ userId, about: news.about[0] });
  await notifyAll(ctx, [userId], news);
}

/** Nobody is told of their own doing. */
export async function notifyAll(
  ctx: Context,
  userIds: readonly Id[],
  news: Omit<News, 'userId'>,
): Promise<void> {
  const at = ctx.clock.now();
  await Notification.insertMany(
    userIds
      .filter((userId) => !userId.equals(news.actorId))
      .map((userId) => ({ ...news, userId, at, expiresAt: after(at, KEPT_FOR) })),
  );
}

export async function withdrawNews(about: Id): Promise<void> {
  await Notification.deleteMany({ about });
}

export async function eraseNotifications(userId: Id): Promise<void> {
  await Notification.deleteMany({ userId });
}

const unreadOf = (userId: string): Promise<number> =>
  Notification.countDocuments({ userId, read: false }).exec();

export async function notificationsOf(
  ctx: Context,
  userId: string,
  paging: Paging,
): Promise<{ items: ShownNotification[]; total: number; unread: number }> {
  const [{ rows, total }, unread] = await Promise.all([
    listRows(Notification, { userId }, sliceFor(paging, { _id: -1 })),
    unreadOf(userId),
  ]);
  const memberOf = await membersOf(
    ctx,
    rows.map(({ actorId }) => actorId),
  );
  const items = rows.map(({ _id, kind, actorId, subject, subjectIn, path, at, read }) => ({
    id: _id.toString(),
    kind,
    actor: memberOf(actorId),
    subject,
    translations: { subject: subjectIn ?? {} },
    path,
    at: at.toISOString(),
    read,
  }));
  return { items, total, unread };
}

export async function markRead(
  userId: string,
  ids: string[] | undefined,
): Promise<{ unread: number }> {
  await Notification.updateMany(
    { userId, read: false, ...(ids && { _id: { $in: ids } }) },
    { read: true },
  );
  return { unread: await unreadOf(userId) };
}
