import { orderStatusName } from '@hangil/shared/billing/settling';
import type { Language } from '@hangil/shared/language/languages';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import type { RecordOf } from '@hangil/shared/resources';
import type { SheetColumn } from '../../../platform/resource-service';
import { wording } from '../../../platform/wording';
import { sheetColumns } from '../../settings/list-service';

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

export const orderColumns = sheetColumns<RecordOf<'orders'>>(
  ({ language, common, formatTime, words: { moneySheets: words } }) => [
    [words.order, ({ code }) => code],
    [words.createdAt, ({ createdAt }) => formatTime(createdAt)],
    ...whoAndHow(language),
    ...goods(language),
    [words.amount, ({ amount }) => amount],
    [words.refunded, ({ refunded }) => refunded],
    [words.status, (order) => orderStatusName(common, order)],
    [words.paidAt, ({ paidAt }) => paidAt && formatTime(paidAt)],
    [words.payerName, ({ payer }) => payer?.accountName],
    [words.payerAccount, ({ payer }) => payer?.account],
    [words.note, ({ note }) => note],
  ],
);

export const paymentColumns = sheetColumns<RecordOf<'payments'>>(
  ({ language, common, formatTime, words: { moneySheets: words } }) => [
    [words.receivedAt, ({ receivedAt }) => formatTime(receivedAt)],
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
  ],
);

export const periodColumns = sheetColumns<RecordOf<'user-subscriptions'>>(
  ({ language, common, formatTime, words: { moneySheets: words } }) => [
    ...whoAndHow(language),
    ...goods(language),
    [words.startsAt, ({ startsAt }) => formatTime(startsAt)],
    [words.endsAt, ({ endsAt }) => (endsAt ? formatTime(endsAt) : common.packageTypes.forever)],
    [words.status, ({ state }) => common.periodStates[state]],
    [common.subscriptionStatuses.cancelled, ({ cancelled }) => (cancelled ? words.yes : null)],
    [words.amount, ({ amount }) => amount],
    [words.note, ({ note }) => note],
  ],
);
