import { MONTH, openShop, transfer } from '../shop';
import type { TestApp } from '../test-app';
import { bare, exported, type Maker, paged, readOnly, resource, withId } from './sample';

const PAYING = {
  method: 'bank',
  payer: { accountNumber: '0123456789', accountName: 'NGUYEN VAN AN' },
  cardKind: 'domestic',
  expectedAmount: 500_000,
};
const STATEMENT = {
  name: 'statement.csv',
  bytes: Buffer.from('Date,Credit,Description\n05/01/2026,99000,hoc phi\n'),
};
const note = 'Seen on the statement';

const ownOrder: Maker = async (app, caller) => ({
  params: { id: (await (await openShop(app)).order(caller)).id },
});

const asCustomer =
  (body?: Record<string, unknown>): Maker =>
  async (app, caller) => {
    await (await openShop(app)).buy(caller);
    return { body };
  };

const anOrder = async (app: TestApp) => (await openShop(app)).order(await app.signIn('student'));
const strayMoney = (app: TestApp) => transfer(app, { amount: 99_000 });

async function grantForm(app: TestApp) {
  const [{ admin, sold }, { id }] = [await openShop(app), await app.signIn('student')];
  return {
    admin,
    body: { userId: id, packageId: sold.id, languages: ['ko'], days: 10, amount: 50_000, note },
  };
}

async function aGrant(app: TestApp) {
  const { admin, body } = await grantForm(app);
  return (await admin.post('/admin/user-subscriptions', body).expect(201)).body;
}

export const BILLING_SAMPLES: Record<string, Maker> = {
  'GET /packages': async (app) => {
    await openShop(app);
    return { query: { page: '1', perPage: '5', q: 'month' } };
  },
  'GET /payment-methods': bare,
  'POST /orders': async (app) => ({
    body: { ...PAYING, packageId: (await openShop(app)).sold.id, languages: ['ko'] },
  }),
  'GET /orders': async (app, caller) => {
    await ownOrder(app, caller);
    return paged(app, caller);
  },
  'GET /orders/{id}': ownOrder,
  'POST /orders/{id}/check': ownOrder,
  'POST /orders/{id}/claim': ownOrder,
  'POST /orders/{id}/cancel': ownOrder,
  'GET /subscription': asCustomer(),
  'PUT /subscription/cancellation': asCustomer({ cancelled: true }),
  'POST /subscription/quote': asCustomer({ languages: ['ko', 'en'] }),
  'PUT /subscription/languages': asCustomer({ languages: ['en'] }),
  'POST /subscription/upgrade': asCustomer({ ...PAYING, languages: ['ko', 'en'] }),

  'GET /admin/orders/export': exported,
  ...readOnly('orders', anOrder),
  'POST /admin/orders/{id}/confirm': withId(anOrder, { note }),
  'POST /admin/orders/{id}/cancel': withId(anOrder, { note }),
  'GET /admin/payments/export': exported,
  'POST /admin/bank-statements/preview': () => ({ file: STATEMENT }),
  'POST /admin/bank-statements/confirm': () => ({
    file: STATEMENT,
    body: { lines: JSON.stringify([{ line: 2, action: 'review', orderId: null }]) },
  }),
  ...readOnly('payments', strayMoney),
  'POST /admin/payments/{id}/apply': async (app, caller) =>
    withId(strayMoney, { orderId: (await anOrder(app)).id, note })(app, caller),
  'POST /admin/payments/{id}/dismiss': withId(strayMoney, { note }),
  'PUT /admin/payments/{id}/reversal': withId(strayMoney, {
    refunded: 1000,
    dispute: 'open',
    note,
  }),
  'GET /admin/user-subscriptions/export': exported,
  ...readOnly('user-subscriptions', aGrant),
  'POST /admin/user-subscriptions': async (app) => ({ body: (await grantForm(app)).body }),
  'POST /admin/user-subscriptions/{id}/extend': withId(aGrant, { days: 5, amount: 0, note }),
  'POST /admin/user-subscriptions/{id}/cancel': withId(aGrant, { immediately: true, note }),
  ...resource(
    'packages',
    async (app) => (await openShop(app)).sold,
    () => ({
      body: {
        ...MONTH,
        translations: { name: { vi: 'Một tháng' } },
        durationDays: 31,
        onSale: true,
      },
    }),
  ),
};
