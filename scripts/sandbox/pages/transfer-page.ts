import { QRPay } from 'vietnam-qr-pay';
import * as z from 'zod';
import { SETTINGS } from '../accounts';
import type { Transfer } from '../bank';
import type { Reply } from '../notifier';
import { typed } from './card';
import { html } from './html';
import { fieldsOf, type Form, page } from './layout';
import type { Wording } from './wording';

const transferFields = z.object({ amount: typed, note: typed, qr: typed });

type TransferForm = Form<keyof z.output<typeof transferFields>>;
export type Verdict = 'paid' | 'kept' | 'unheard';

/** Takes an amount as any of the three languages writes it: 99000, 99.000 ₫, ₫99,000. */
function amountOf(text: string): number {
  const bare = text.replace(/[\s₫đ]|VND/gi, '');
  return /^(\d{1,12}|\d{1,3}([.,]\d{3}){1,3})$/.test(bare) ? Number(bare.replace(/\D/g, '')) : 0;
}

/** What is typed wins over what a pasted code says. */
export function readTransfer(posted: unknown): Transfer | TransferForm {
  const values = transferFields.parse(posted);
  const qr = values.qr ? new QRPay(values.qr) : undefined;
  if (qr && !qr.isValid) return { values, problems: { qr: 'qrInvalid' } };
  if (qr && qr.consumer.bankNumber !== SETTINGS.bank_account.accountNumber)
    return { values, problems: { qr: 'qrElsewhere' } };
  const amount = amountOf(values.amount || (qr?.amount ?? ''));
  if (amount === 0) return { values, problems: { amount: 'amountInvalid' } };
  return { amount, note: values.note || (qr?.additionalData.purpose ?? '') };
}

export function verdictOf({ status, body }: Reply): Verdict {
  if (status !== 200 && status !== 201) return 'unheard';
  return /"success"\s*:\s*true/.test(body) ? 'paid' : 'kept';
}

export function transferPage(words: Wording, form: TransferForm, verdict?: Verdict): string {
  const { bank } = words;
  const field = fieldsOf(words, bank, form);
  return page(
    words,
    bank.title,
    html`${verdict && html`<p class="notice" role="status">${bank[verdict]}</p>`}
      <section>
        <p class="hint">${words.standsIn}: SePay</p>
        <p>${bank.hint}</p>
        <form method="post">
          ${field('amount')} ${field('note', 'text')} ${field('qr', 'text')}
          <button class="main">${bank.send}</button>
        </form>
      </section>`,
  );
}
