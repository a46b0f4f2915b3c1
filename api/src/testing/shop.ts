import { randomUUID } from 'node:crypto';
import { Types } from 'mongoose';
import { receive } from '../modules/billing/payments';
import type { TestApp } from './test-app';

type Client = TestApp['anonymous'];

export const BANK = {
  bankBin: '970436',
  accountNumber: '0011000000001',
  accountName: 'TRUNG TAM HANGIL',
};

export const MONTH = {
  name: 'One month',
  description: 'Thirty days.',
  type: 'monthly',
  price: 99_000,
  extraLanguagePrice: 36_000,
};

/** A school with a bank account and a package on sale. */
export async function openShop(app: TestApp, fields: object = {}) {
  await app.setting('bank_account', BANK);
  const admin = await app.signIn('admin');
  const { body: sold } = await admin.post('/admin/packages', { ...MONTH, ...fields }).expect(201);
  const order = async (client: Client, more: object = {}) =>
    (
      await client
        .post('/orders', { packageId: sold.id, languages: ['ko'], method: 'bank', ...more })
        .expect(201)
    ).body;
  return {
    admin,
    sold,
    order,
    async buy(client: Client, more: object = {}) {
      const placed = await order(client, more);
      await transfer(app, placed);
      return placed;
    },
    paymentsFor: async ({ id }: { id: string }) =>
      (
        await admin
          .get('/admin/payments')
          .query({ filter: JSON.stringify({ orderId: id }), sort: '["id","ASC"]' })
          .expect(200)
      ).body,
  };
}

/** As a bank's feed tells of it, once it has been verified. */
export async function transfer(
  app: TestApp,
  order: { id?: string; amount: number },
  fields: object = {},
) {
  const { _id, ...payment } = await receive(app.ctx, {
    source: 'sepay',
    id: randomUUID(),
    method: 'bank',
    amount: order.amount,
    orderId: order.id ? new Types.ObjectId(order.id) : undefined,
    ...fields,
  });
  return { id: _id.toString(), ...payment };
}
