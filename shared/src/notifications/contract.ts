import * as z from 'zod';
import { endpoint, pageOf, pageQuery } from '../http/endpoint';
import { member } from '../users/member';
import { id, instant, textsByLanguage } from '../validation/fields';

/** `comment` is on one's own post, and `reply` to one's own comment. The rest are a teacher's doing. */
const NOTIFICATION_KINDS = ['comment', 'reply', 'enrolled', 'assigned', 'marked'] as const;

const notification = z.object({
  id,
  kind: z.enum(NOTIFICATION_KINDS),
  actor: member.nullable(),
  /** What it is about, such as the post's title, and the page that shows it. */
  subject: z.string(),
  translations: z.object({ subject: textsByLanguage }),
  path: z.string(),
  at: instant,
  read: z.boolean(),
});
export type ShownNotification = z.output<typeof notification>;

export const notificationsContract = {
  'GET /notifications': endpoint({
    summary: "The caller's notifications, latest first",
    access: 'signed-in',
    query: pageQuery.omit({ q: true }),
    response: pageOf(notification).extend({ unread: z.int() }),
  }),
  'POST /notifications/read': endpoint({
    summary: 'Mark these as read, or all of them',
    access: 'signed-in',
    body: z.object({ ids: z.array(id).max(100).optional() }),
    response: z.object({ unread: z.int() }),
  }),
};
