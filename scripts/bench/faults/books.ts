import type { Order } from '@hangil/shared/billing/schemas';
import { type Db, ObjectId } from 'mongodb';
import { inTurns } from '../rig/in-turns';
import type { Finding } from './site';

const MAJORITY = { readConcern: 'majority' } as const;

function findingOf(what: string, counts: number[][]): Finding {
  const lost = counts.filter((copies) => copies.includes(0)).length;
  const twice = counts.filter((copies) => copies.some((count) => count > 1)).length;
  return {
    check: `Each acknowledged ${what} counts once`,
    seen: `of ${counts.length}, ${lost} lost and ${twice} twice`,
    holds: counts.length > 0 && lost + twice === 0,
  };
}

/** Each must be paid, with one payment and one period of access. */
export async function auditPayments(database: Db, orders: Order[]): Promise<Finding> {
  const counts = await inTurns(orders, 4, ({ id }) => {
    const orderId = new ObjectId(id);
    return Promise.all([
      database.collection('orders').countDocuments({ _id: orderId, status: 'paid' }, MAJORITY),
      database.collection('payments').countDocuments({ orderId }, MAJORITY),
      database.collection('periods').countDocuments({ orderId }, MAJORITY),
    ]);
  });
  return findingOf('payment', counts);
}

export async function auditStudy(database: Db, clientIds: string[]): Promise<Finding> {
  const stored = new Map<unknown, number>();
  for await (const { clientId } of database
    .collection('answers')
    .find({}, { ...MAJORITY, projection: { clientId: 1 } }))
    stored.set(clientId, (stored.get(clientId) ?? 0) + 1);
  return findingOf(
    'study answer',
    clientIds.map((id) => [stored.get(id) ?? 0]),
  );
}
