import type { OrderStatus, PAYMENT_STATUSES, PaymentIssue } from './constants';

/**
 * Which of the payments that wait for an order an admin's confirmation uses: one of the exact
 * amount, else the earliest until it is covered. The rest was paid twice and stays under review.
 */
export function paymentsToUse<Payment extends { amount: number }>(
  due: number,
  waiting: Payment[],
): Payment[] {
  const exact = waiting.find(({ amount }) => amount === due);
  const covered = (count: number): boolean =>
    waiting.slice(0, count).reduce((sum, { amount }) => sum + amount, 0) >= due;
  return exact ? [exact] : waiting.filter((_, at) => !covered(at));
}

/** Whether its order loses what it bought when this money goes back. */
export const paysItsOrder = ({
  status,
  issue,
}: {
  status: (typeof PAYMENT_STATUSES)[number];
  issue?: PaymentIssue | null;
}): boolean => status === 'applied' || (status === 'review' && issue === 'stranded');

/** A revoked order stays `paid`, since it cannot be paid again, and reads as refunded. */
export const orderStatusName = (
  words: { orderStatuses: Record<OrderStatus, string>; paymentStatuses: { refunded: string } },
  { status, revoked }: { status: OrderStatus; revoked: boolean },
): string => (revoked ? words.paymentStatuses.refunded : words.orderStatuses[status]);
