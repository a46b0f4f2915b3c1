import type { MomoNotification } from '@hangil/shared/billing/webhooks';
import { AppError } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import { sameSecret } from '../../../platform/keys';
import { Order } from '../order-model';
import { momoKeys } from './momo-client';
import { settleResult } from './momo-results';
import { momoSignature } from './signatures';

export async function hearMomo(ctx: Context, told: MomoNotification): Promise<void> {
  const keys = await momoKeys(ctx);
  if (!keys || !sameSecret(told.signature, momoSignature('notification', told, keys)))
    throw new AppError('bad_signature');
  const order = await Order.findOne({ code: told.orderId, gateway: 'momo' }).lean();
  await settleResult(ctx, order, {
    resultCode: told.resultCode,
    transId: told.transId,
    amount: told.amount,
    at: told.responseTime > 0 ? new Date(told.responseTime) : undefined,
    content: order ? told.orderInfo : `${told.orderId} ${told.orderInfo}`,
    doubt: told.partnerCode === keys.partnerCode ? undefined : 'mismatch',
  });
}
