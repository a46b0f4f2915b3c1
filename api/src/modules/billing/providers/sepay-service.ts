import { codesIn } from '@hangil/shared/billing/order-code';
import type { SepayTransfer } from '@hangil/shared/billing/webhooks';
import { AppError } from '../../../platform/app-error';
import { after } from '../../../platform/clock';
import type { Context } from '../../../platform/context';
import { readSecrets, readSettings } from '../../settings/service';
import { Order, type OrderRow } from '../order-model';
import { type Arrival, receive } from '../payments';
import { SUGGEST_WITHIN } from '../statement/matching';
import { isFromSepay, type SepayProof } from './signatures';

/** SePay writes Vietnam's time, with no zone. */
function timeOf(written: string): Date | undefined {
  const time = new Date(`${written.replace(' ', 'T')}+07:00`);
  return /^\d{4}-\d\d-\d\d[ T]/.test(written) && !Number.isNaN(time.getTime()) ? time : undefined;
}

/** The one order that the note's text names. Of several, the one that waits for this very amount. */
async function orderInText(transfer: SepayTransfer): Promise<OrderRow | undefined> {
  const { code, content, description, transferAmount } = transfer;
  const codes = [code, content, description].flatMap((text) => codesIn(text));
  const named = await Order.find({ code: { $in: codes } }).lean();
  const likely =
    named.length > 1
      ? named.filter(({ status, amount }) => status === 'pending' && amount === transferAmount)
      : named;
  return likely.length === 1 ? likely[0] : undefined;
}

/** Where the money should have gone. With no order, a QR made before the account was changed counts too. */
async function expectedAccounts(ctx: Context, order: OrderRow | undefined): Promise<string[]> {
  if (order?.method === 'bank' && order.transfer) return [order.transfer.accountNumber];
  const { accountNumber = '' } = (await readSettings(ctx)).bank_account;
  if (order) return [accountNumber];
  const recent = await Order.distinct('transfer.accountNumber', {
    method: 'bank',
    createdAt: { $gt: after(ctx.clock.now(), -SUGGEST_WITHIN) },
  });
  return [accountNumber, ...recent.map(String)];
}

async function matchOf(
  ctx: Context,
  transfer: SepayTransfer,
): Promise<Pick<Arrival, 'orderId' | 'doubt'>> {
  const recognised = await Order.findOne({ code: transfer.code.trim().toUpperCase() }).lean();
  const order = recognised ?? (await orderInText(transfer));
  const expected = (await expectedAccounts(ctx, order)).map((account) => account.toUpperCase());
  const isOurs = [transfer.accountNumber, transfer.subAccount].some(
    (account) => account !== '' && expected.includes(account.toUpperCase()),
  );
  if (!isOurs) return { orderId: order?._id, doubt: 'mismatch' };
  return { orderId: order?._id, doubt: order && !recognised ? 'suggested' : undefined };
}

/** Returns whether the transfer paid an order by itself, which SePay shows to the school's staff. */
export async function hearSepay(
  ctx: Context,
  transfer: SepayTransfer,
  proof: SepayProof,
): Promise<boolean> {
  const { webhookSecret } = await readSecrets(ctx, 'bank_account');
  if (!webhookSecret || !isFromSepay(proof, webhookSecret, ctx.clock.now()))
    throw new AppError('bad_signature');
  if (transfer.transferType === 'out' || transfer.transferAmount === 0) return false;
  const { issue } = await receive(ctx, {
    source: 'sepay',
    id: String(transfer.id),
    method: 'bank',
    amount: transfer.transferAmount,
    at: timeOf(transfer.transactionDate),
    reference: transfer.referenceCode,
    content: transfer.content || transfer.description,
    ...(await matchOf(ctx, transfer)),
  });
  // Not its status: an admin may change that, and a repeat must get the first verdict.
  return issue === undefined || issue === 'stranded';
}
