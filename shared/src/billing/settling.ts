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
