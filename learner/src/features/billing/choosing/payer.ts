import type { OrderMethod } from '@hangil/shared/billing/constants';
import { bankPayer, type Paying, walletPayer } from '@hangil/shared/billing/contract';
import * as z from 'zod';

const typed = z.object({ accountNumber: z.string(), phone: z.string(), accountName: z.string() });
export type Payer = z.output<typeof typed>;

/** One form serves every method, so that a change of method loses nothing that was typed. */
export function payerSchema(method: OrderMethod): z.ZodType<Payer, Payer> {
  if (method === 'bank') return typed.extend(bankPayer.shape);
  return method === 'momo' ? typed.extend(walletPayer.shape) : typed;
}

export function payerFor(
  method: OrderMethod,
  { accountNumber, phone, accountName }: Payer,
): Paying['payer'] {
  if (method === 'bank') return { accountNumber, accountName };
  return method === 'momo' ? { phone, accountName } : undefined;
}
