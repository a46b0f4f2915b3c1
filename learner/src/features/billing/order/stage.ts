import type { OrderStatus } from '@hangil/shared/billing/constants';
import type { Order } from '@hangil/shared/billing/schemas';

export type Stage = OrderStatus | 'claimed' | 'review' | 'revoked';

/** Where an order stands for the learner. Money that has come matters more than a closed order. */
export function stageOf({
  status,
  revoked,
  inReview,
  claimedAt,
}: Pick<Order, 'status' | 'revoked' | 'inReview' | 'claimedAt'>): Stage {
  if (revoked) return 'revoked';
  if (status === 'paid') return 'paid';
  if (inReview > 0) return 'review';
  return status === 'pending' && claimedAt ? 'claimed' : status;
}
