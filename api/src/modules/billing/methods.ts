import { ORDER_METHODS, type OrderMethod } from '@hangil/shared/billing/constants';
import type { MethodOffer } from '@hangil/shared/billing/contract';
import { bankName } from '@hangil/shared/billing/viet-qr';
import type { Context } from '../../platform/context';
import { readSecrets, readSettings } from '../settings/service';
import { type Gateway, GATEWAYS } from './gateways';
import type { OrderRow } from './order-model';

/** SePay hears of a transfer to VietinBank only if its note holds this. */
const VIETINBANK = { bin: '970415', word: 'SEVQR' };

export type Way =
  | { gateway: Gateway; transfer?: never }
  | { gateway?: never; transfer: (code: string) => NonNullable<OrderRow['transfer']> };

/** How the school takes money by this method now, if it does. */
export async function wayOf(ctx: Context, method: OrderMethod): Promise<Way | undefined> {
  const { payment_settings, bank_account, momo_account } = await readSettings(ctx);
  if (payment_settings[method] === false) return undefined;
  for (const gateway of GATEWAYS)
    if ((method === 'card' || method === gateway.name) && (await gateway.isSetUp(ctx)))
      return { gateway };

  const { phone, accountName: walletName = '' } = momo_account;
  if (method === 'momo' && phone)
    return { transfer: (note) => ({ accountNumber: phone, accountName: walletName, note }) };

  const { bankBin, accountNumber, accountName = '' } = bank_account;
  if (method !== 'bank' || !bankBin || !accountNumber) return undefined;
  const needsWord =
    bankBin === VIETINBANK.bin && (await readSecrets(ctx, 'bank_account')).webhookSecret;
  return {
    transfer: (code) => ({
      bankBin,
      bankName: bankName(bankBin),
      accountNumber,
      accountName,
      note: needsWord ? `${VIETINBANK.word} ${code}` : code,
    }),
  };
}

export function offeredMethods(ctx: Context): Promise<MethodOffer[]> {
  return Promise.all(
    ORDER_METHODS.map(async (method): Promise<MethodOffer> => {
      const way = await wayOf(ctx, method);
      return {
        method,
        flow: way ? (way.gateway ? 'hosted' : 'transfer') : null,
        asksCardKind: method === 'card' && way?.gateway?.name === 'momo',
      };
    }),
  );
}
