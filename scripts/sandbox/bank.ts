import { SETTINGS } from './accounts';
import { type Changes, newNumber, type Now } from './charge';
import { type Notification, notificationOf } from './notifier';
import { hmac, secondsOf } from './signing';

export interface Transfer {
  amount: number;
  note: string;
  /** Which of its two ways SePay proves itself by. */
  auth?: 'apikey' | 'hmac';
}

/** The pattern that a school enters at SePay. It matches anywhere, with no word boundary. */
const CODE = /HG[0-9A-Z]{8}/;
const VIETNAM_OFFSET_MS = 7 * 3_600_000;

/** What SePay posts when money reaches the school's account. */
export function transferNotification(
  { amount, note, auth = 'apikey' }: Transfer,
  now: Now,
  changes: Changes = {},
): Notification {
  const { accountNumber, webhookSecret } = SETTINGS.bank_account;
  const localTime = new Date(now().getTime() + VIETNAM_OFFSET_MS).toISOString();
  const transaction = {
    id: newNumber(),
    gateway: 'Vietcombank',
    transactionDate: localTime.slice(0, 19).replace('T', ' '),
    accountNumber,
    subAccount: null,
    code: CODE.exec(note.toUpperCase())?.[0] ?? null,
    content: note,
    description: `BankAPINotify ${note}`,
    transferType: 'in',
    transferAmount: amount,
    accumulated: 0,
    referenceCode: `FT${newNumber()}`,
    ...changes,
  };
  return notificationOf('/api/webhooks/sepay', transaction, (body): Record<string, string> => {
    if (auth === 'apikey') return { Authorization: `Apikey ${webhookSecret}` };
    const time = secondsOf(now());
    return {
      'X-SePay-Timestamp': String(time),
      'X-SePay-Signature': `sha256=${hmac(webhookSecret, `${time}.${body}`)}`,
    };
  });
}
