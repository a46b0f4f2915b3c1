import type { Language } from '@hangil/shared/language/languages';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import type { RecordOf } from '@hangil/shared/resources';
import type { Context } from '../../../platform/context';
import type { SheetColumn } from '../../../platform/resource-service';
import { wording } from '../../../platform/wording';
import { readSettings } from '../../settings/service';

type Columns<Stored> = Promise<SheetColumn<Stored>[]>;

/** In the school's time zone, and in a form that sorts as text. */
async function clockOf(ctx: Context): Promise<(instant: string | null) => string | null> {
  const { timezone: timeZone } = await readSettings(ctx);
  const format = new Intl.DateTimeFormat('sv', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  return (instant) => instant && format.format(new Date(instant));
}

function whoAndHow(
  language: Language,
): SheetColumn<Pick<RecordOf<'orders'>, 'learner' | 'method'>>[] {
  const words = wording[language].moneySheets;
  return [
    [words.learner, ({ learner }) => learner?.name],
    [words.email, ({ learner }) => learner?.email],
    [words.method, ({ method }) => commonMessages[language].paymentMethods[method]],
  ];
}

function goods(
  language: Language,
): SheetColumn<Pick<RecordOf<'orders'>, 'name' | 'method' | 'languages'>>[] {
  const [words, common] = [wording[language].moneySheets, commonMessages[language]];
  return [
    [
      words.package,
      ({ name, method }) =>
        name || (method === 'user_register' ? common.packageTypes.trial : words.upgrade),
    ],
    [words.languages, ({ languages }) => languages.map((one) => common.languages[one]).join(', ')],
  ];
}

export async function orderColumns(ctx: Context, language: Language): Columns<RecordOf<'orders'>> {
  const [words, time] = [wording[language].moneySheets, await clockOf(ctx)];
  return [
    [words.order, ({ code }) => code],
    [words.createdAt, ({ createdAt }) => time(createdAt)],
    ...whoAndHow(language),
    ...goods(language),
    [words.amount, ({ amount }) => amount],
    [words.refunded, ({ refunded }) => refunded],
    [words.status, ({ status }) => commonMessages[language].orderStatuses[status]],
    [words.paidAt, ({ paidAt }) => time(paidAt)],
    [words.payerName, ({ payer }) => payer?.accountName],
    [words.payerAccount, ({ payer }) => payer?.account],
    [words.note, ({ note }) => note],
  ];
}

export async function paymentColumns(
  ctx: Context,
  language: Language,
): Columns<RecordOf<'payments'>> {
  const [words, time] = [wording[language].moneySheets, await clockOf(ctx)];
  const common = commonMessages[language];
  return [
    [words.receivedAt, ({ receivedAt }) => time(receivedAt)],
    [words.amount, ({ amount }) => amount],
    [words.refunded, ({ refunded }) => refunded],
    [words.status, ({ status }) => common.paymentStatuses[status]],
    [words.issue, ({ issue }) => issue && common.paymentIssues[issue]],
    [words.dispute, ({ dispute }) => dispute && common.disputeStates[dispute]],
    [words.order, ({ order }) => order?.code],
    ...whoAndHow(language),
    [words.reference, ({ reference }) => reference],
    [words.content, ({ content }) => content],
    [words.note, ({ note }) => note],
  ];
}

export async function periodColumns(
  ctx: Context,
  language: Language,
): Columns<RecordOf<'user-subscriptions'>> {
  const [words, time] = [wording[language].moneySheets, await clockOf(ctx)];
  const common = commonMessages[language];
  return [
    ...whoAndHow(language),
    ...goods(language),
    [words.startsAt, ({ startsAt }) => time(startsAt)],
    [words.endsAt, ({ endsAt }) => time(endsAt) ?? common.packageTypes.forever],
    [words.status, ({ state }) => common.periodStates[state]],
    [common.subscriptionStatuses.cancelled, ({ cancelled }) => (cancelled ? words.yes : null)],
    [words.amount, ({ amount }) => amount],
    [words.note, ({ note }) => note],
  ];
}
