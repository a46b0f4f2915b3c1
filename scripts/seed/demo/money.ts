import { orderPlan } from '@hangil/api/modules/billing/checkout-service';
import { confirmOrder } from '@hangil/api/modules/billing/console/review-service';
import { claimOrder } from '@hangil/api/modules/billing/order-service';
import { packagesOnSale } from '@hangil/api/modules/billing/package-service';
import {
  forgetSettings,
  isSettingStored,
  readSettings,
  writeSetting,
} from '@hangil/api/modules/settings/service';
import type { Context } from '@hangil/api/platform/context';
import { SETTINGS } from '../../sandbox/accounts';
import { ago, type Cast, type Person } from './people';

/** A month for those who pay, and one transfer that waits for an admin. */
export async function addMoney(ctx: Context, cast: Cast, students: Person[]): Promise<void> {
  if (!(await isSettingStored('bank_account'))) {
    // Without the sandbox's secret, which is public and would let anyone report a payment.
    const { webhookSecret: _secret, ...account } = SETTINGS.bank_account;
    await writeSetting(ctx, 'bank_account', account);
    forgetSettings(ctx);
  }
  const { items } = await packagesOnSale({ page: 1, perPage: 100 });
  const month = items.find(({ type }) => type === 'monthly');
  const { bank_account: account, payment_settings: methods } = await readSettings(ctx);
  // A school with a bank account of its own keeps its books free of sample money.
  if (
    !month ||
    account.accountNumber !== SETTINGS.bank_account.accountNumber ||
    methods.bank === false
  )
    return;

  const order = async (then: Context, { id }: Person): Promise<string> =>
    (
      await orderPlan(
        then,
        { id, language: 'vi' },
        { packageId: month.id, languages: ['ko'], method: 'bank' },
      )
    )._id.toString();
  for (const student of students) {
    if (!student.paidDaysAgo) continue;
    const then = ago(ctx, student.paidDaysAgo);
    await confirmOrder(
      then,
      { actorId: cast('admin').id, note: 'Sample' },
      await order(then, student),
    );
  }
  await claimOrder(ctx, cast('f').id, await order(ctx, cast('f')));
}
