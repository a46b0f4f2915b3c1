import { UNSUBSCRIBE_PAGE, UNSUBSCRIBE_ROUTE } from '@hangil/shared/jobs/constants';
import { addDays, dayIn, hourIn, startOfDay } from '@hangil/shared/study/day';
import { AppError } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { sameSecret } from '../../platform/keys';
import { queueMail, sendMailSoon } from '../../platform/mail/outbox';
import type { Mail } from '../../platform/mail/transport';
import { ownUrl } from '../../platform/own-url';
import { wording } from '../../platform/wording';
import { schoolLetter } from '../settings/mail-service';
import { readSettings } from '../settings/service';
import { claimReminder, reminderWishes, stopReminders } from '../study/preferences-service';
import { dueCount } from '../study/queue-service';
import { studiedOn } from '../study/record-service';
import { findUser, isInvited, type UserRow } from '../users/service';
import { learnerOf } from './service';

/** It can do nothing but stop one learner's reminders, so it does not expire. */
const tokenFor = (ctx: Context, userId: string): string =>
  `${userId}.${ctx.keys.digest('unsubscribe', userId)}`;

export async function unsubscribe(ctx: Context, token: string): Promise<void> {
  const [userId = ''] = token.split('.');
  if (!sameSecret(token, tokenFor(ctx, userId))) throw new AppError('unsubscribe_link_invalid');
  await stopReminders(userId);
}

async function letterTo(ctx: Context, user: UserRow, due: number): Promise<Mail> {
  const language = user.interfaceLanguage ?? (await readSettings(ctx)).default_language;
  const words = wording[language].mail.study;
  const query = `?token=${tokenFor(ctx, user._id.toString())}`;
  const letter = await schoolLetter(ctx, {
    to: user.email,
    language,
    words,
    highlight: String(due),
    link: { text: words.link, url: ownUrl(ctx, '/review') },
    footer: { text: words.stop, url: ownUrl(ctx, `${UNSUBSCRIBE_PAGE}${query}&lng=${language}`) },
  });
  const headers = {
    'List-Unsubscribe': `<${ownUrl(ctx, UNSUBSCRIBE_ROUTE + query)}>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
  return { ...letter, headers };
}

/** Whether a mail was queued. Each day is decided once, whichever way. */
async function remind(ctx: Context, userId: string): Promise<boolean> {
  const user = await findUser(userId);
  if (!user || user.suspendedAt || isInvited(user)) return false;
  const learner = await learnerOf(ctx, { id: userId, role: user.role });
  const { today, timeZone } = learner;
  const due = (await studiedOn(userId, today)) ? 0 : (await dueCount(learner, 0)).total;
  const letter = due > 0 && (await letterTo(ctx, user, due));
  // One that the mail server holds up must not arrive on the next day, beside that day's.
  const usefulFor = startOfDay(timeZone, addDays(today, 1)).getTime() - ctx.clock.now().getTime();
  return inTransaction(async () => {
    if (!(await claimReminder(userId, today)) || !letter) return false;
    await queueMail(ctx, letter, usefulFor);
    return true;
  });
}

/** Mails those whose hour has come today, who have something due and have not studied yet. */
export async function remindToStudy(ctx: Context): Promise<{ reminded: number }> {
  const [now, settings] = [ctx.clock.now(), await readSettings(ctx)];
  let reminded = 0;
  // The site is closed to them.
  if (settings.maintenance_mode) return { reminded };
  for (const { userId, hour, timeZone, decidedOn } of await reminderWishes()) {
    const zone = timeZone ?? settings.timezone;
    if (decidedOn < dayIn(zone, now) && hourIn(zone, now) >= hour)
      reminded += Number(await remind(ctx, userId));
  }
  if (reminded > 0) sendMailSoon(ctx);
  return { reminded };
}
