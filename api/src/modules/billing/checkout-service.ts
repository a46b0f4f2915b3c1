import { bankPayer, type Paying, walletPayer } from '@hangil/shared/billing/contract';
import { CODE_PREFIX, CODE_SUFFIX_LENGTH } from '@hangil/shared/billing/order-code';
import { priceFor } from '@hangil/shared/billing/prices';
import { holdsForever } from '@hangil/shared/billing/stacking';
import type { Language } from '@hangil/shared/language/languages';
import { searchKey } from '@hangil/shared/language/search-key';
import * as z from 'zod';
import { AppError, fieldError, found, parseOrRefuse } from '../../platform/app-error';
import { after, DAY, HOUR } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { stampsAt } from '../../platform/database/model';
import { messageOf } from '../../platform/operator-error';
import { randomCode } from '../../platform/random-code';
import { findUser } from '../users/service';
import { fingerprintOf, periodsOf } from './ledger';
import { wayOf } from './methods';
import { Package, type PackageRow } from './model';
import { Order, type OrderRow } from './order-model';
import { expireOrders } from './order-service';
import { closeOrder } from './payments';
import { quotedChange } from './subscription-service';

const OPEN_FOR = { transfer: DAY, hosted: HOUR };
const MOST_PENDING = 30;

export const newCode = (): string => CODE_PREFIX + randomCode(CODE_SUFFIX_LENGTH);

export type Goods = Pick<OrderRow, 'kind' | 'languages' | 'amount'> &
  Partial<Pick<OrderRow, 'packageId' | 'name' | 'translations' | 'terms' | 'quotedFor'>>;

export function goodsOf(sold: PackageRow, languages: Language[]): Goods {
  if (sold.type === 'trial') throw fieldError('packageId', 'trialNotSold');
  const { price, extraLanguagePrice, durationDays } = sold;
  return {
    kind: 'plan',
    packageId: sold._id,
    name: sold.name,
    translations: sold.translations?.name ?? {},
    terms: { price, extraLanguagePrice, packageDays: durationDays, days: durationDays },
    languages,
    amount: priceFor(sold, languages.length),
  };
}

function payerOf(input: Paying): OrderRow['payer'] {
  if (!input.payer) return undefined;
  const { accountName } = input.payer;
  if (input.method === 'bank')
    return {
      accountName,
      account: parseOrRefuse(z.object({ payer: bankPayer }), input).payer.accountNumber,
    };
  if (input.method === 'momo')
    return {
      accountName,
      account: parseOrRefuse(z.object({ payer: walletPayer }), input).payer.phone,
    };
  return undefined;
}

interface Buyer {
  id: string;
  /** For the provider's page. */
  language: Language;
}

async function place(ctx: Context, buyer: Buyer, goods: Goods, input: Paying): Promise<OrderRow> {
  const { method, cardKind, expectedAmount = goods.amount } = input;
  const payer = payerOf(input);
  if (goods.amount > expectedAmount) throw new AppError('price_changed');
  const way = await wayOf(ctx, method);
  if (!way) throw new AppError('method_unavailable');
  const [least, most] = way.gateway?.limits(input) ?? [0, Infinity];
  if (goods.amount < least || goods.amount > most)
    throw new AppError('amount_out_of_range', { values: { least, most } });
  await expireOrders(ctx, { userId: buyer.id });
  if ((await Order.countDocuments({ userId: buyer.id, status: 'pending' })) >= MOST_PENDING)
    throw new AppError('too_many_orders');

  const [code, now] = [newCode(), ctx.clock.now()];
  const created = await Order.create({
    ...goods,
    code,
    userId: buyer.id,
    method,
    cardKind,
    payer,
    transfer: way.transfer?.(code),
    gateway: way.gateway?.name,
    expiresAt: after(now, OPEN_FOR[way.gateway ? 'hosted' : 'transfer']),
    searchKey: searchKey(code, goods.name, payer?.accountName, payer?.account),
    ...stampsAt(now),
  });
  const order: OrderRow = created.toObject();
  if (!way.gateway) return order;

  // Stored first, so that money can never arrive for an order that we do not know.
  const { email } = found(await findUser(buyer.id));
  const page = await way.gateway
    .open(ctx, order, { email, language: buyer.language })
    .catch(async (error: unknown) => {
      ctx.log.warn(
        { order: code, gateway: order.gateway, reason: messageOf(error) },
        'no payment page',
      );
      await closeOrder(ctx, order._id, 'unpaid');
      throw new AppError('provider_unavailable');
    });
  return found(await Order.findByIdAndUpdate(order._id, page, { returnDocument: 'after' }).lean());
}

export async function orderPlan(
  ctx: Context,
  buyer: Buyer,
  input: Paying & { packageId: string; languages: Language[] },
): Promise<OrderRow> {
  const sold = await Package.findOne({ _id: input.packageId, onSale: true }).lean();
  if (!sold) throw fieldError('packageId', 'missingRecord');
  if (holdsForever(await periodsOf(buyer.id))) throw new AppError('forever_held');
  return place(ctx, buyer, goodsOf(sold, input.languages), input);
}

export async function orderUpgrade(
  ctx: Context,
  buyer: Buyer,
  input: Paying & { languages: Language[] },
): Promise<OrderRow> {
  const { languages } = input;
  const { periods, change } = await quotedChange(ctx, buyer.id, languages);
  if (change.amount === 0) throw new AppError('nothing_to_pay');
  return place(
    ctx,
    buyer,
    { kind: 'upgrade', languages, amount: change.amount, quotedFor: fingerprintOf(periods) },
    input,
  );
}
