import { subscriptionAt } from '@hangil/shared/billing/periods';
import type { Change } from '@hangil/shared/billing/upgrade';
import type { Language } from '@hangil/shared/language/languages';
import { found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { findUser, updateUser } from '../users/service';
import type { OpenLedger } from './ledger';
import { Ledger, type PeriodRow } from './model';

/** A trial swaps at will. */
export const countsAsSwap = (change: Change<PeriodRow>, periods: PeriodRow[], now: Date): boolean =>
  change.swaps && subscriptionAt(periods, now)?.status !== 'trial';

/** Makes a change that is free or paid for. Call it in the transaction that opened the ledger. */
export async function applyChange(
  ctx: Context,
  ledger: OpenLedger,
  change: Change<PeriodRow>,
  languages: Language[],
): Promise<void> {
  const now = ctx.clock.now();
  await ledger.save(change.periods);
  if (countsAsSwap(change, ledger.periods, now))
    await Ledger.updateOne({ _id: ledger._id }, { swappedAt: now });
  const user = found(await findUser(ledger._id.toString()));
  if (!languages.includes(user.learningLanguage))
    await updateUser(ctx, user, { learningLanguage: languages[0] });
}
