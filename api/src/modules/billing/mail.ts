import { subscriptionAt } from '@hangil/shared/billing/periods';
import type { Language } from '@hangil/shared/language/languages';
import { fill } from '@hangil/shared/messages/fill';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import type { Context } from '../../platform/context';
import { queueMail } from '../../platform/mail/outbox';
import { wording } from '../../platform/wording';
import { schoolLetter } from '../settings/mail-service';
import { readSettings } from '../settings/service';
import { findAdmins, findUser, nameOf, type UserRow } from '../users/service';
import { periodsOf } from './ledger';
import type { OrderRow } from './order-model';

interface Formats {
  language: Language;
  money: (amount: number) => string;
  date: (time: Date | string) => string;
}

type Values = Record<string, string> & { highlight: string };

/** Queued in the caller's transaction, so that it is sent once, and only if that commits. */
async function queueLetter(
  ctx: Context,
  user: UserRow,
  [kind, path]: [kind: 'receipt' | 'claim' | 'ending', path: string],
  valuesIn: (formats: Formats) => Values,
): Promise<void> {
  const { default_language, timezone: timeZone } = await readSettings(ctx);
  const language = user.interfaceLanguage ?? default_language;
  const values = valuesIn({
    language,
    money: (amount) => amount.toLocaleString(language, { style: 'currency', currency: 'VND' }),
    date: (time) => new Date(time).toLocaleDateString(language, { dateStyle: 'long', timeZone }),
  });
  const [words, { publicUrl }] = [wording[language].mail[kind], ctx.config];
  const letter = await schoolLetter(ctx, {
    to: user.email,
    language,
    words,
    values,
    highlight: values.highlight,
    link: publicUrl ? { text: words.link, url: publicUrl + path } : undefined,
  });
  await queueMail(ctx, letter);
}

export async function mailReceipt(ctx: Context, user: UserRow, order: OrderRow): Promise<void> {
  const endsAt = subscriptionAt(await periodsOf(user._id), ctx.clock.now())?.endsAt;
  await queueLetter(
    ctx,
    user,
    ['receipt', `/orders/${order._id.toString()}/receipt`],
    ({ language, money, date }) => {
      const words = wording[language].mail.receipt;
      return {
        highlight: money(order.amount),
        code: order.code,
        item:
          order.kind === 'upgrade' ? words.upgrade : (order.translations[language] ?? order.name),
        languages: order.languages.map((one) => commonMessages[language].languages[one]).join(', '),
        date: date(ctx.clock.now()),
        end: endsAt ? fill(words.until, { date: date(endsAt) }) : words.forever,
      };
    },
  );
}

export async function mailClaim(ctx: Context, order: OrderRow): Promise<void> {
  const learner = await findUser(order.userId.toString());
  for (const admin of await findAdmins()) {
    await queueLetter(
      ctx,
      admin,
      ['claim', `/managerment/orders/${order._id.toString()}`],
      ({ money }) => ({
        highlight: money(order.amount),
        code: order.code,
        name: learner ? nameOf(learner) : '',
      }),
    );
  }
}

export const mailEnding = (ctx: Context, user: UserRow, endsAt: Date): Promise<void> =>
  queueLetter(ctx, user, ['ending', '/subscription-registration'], ({ date }) => ({
    highlight: date(endsAt),
  }));
