import type { ResourceContract } from '@hangil/shared/http/resource';
import { resources } from '@hangil/shared/resources';
import { expect, test } from 'vitest';
import { readSheets } from '../../../platform/sheets/read-sheets';
import { routes } from '../../../routes';
import { openShop, transfer } from '../../../testing/shop';
import { refusal, testApp } from '../../../testing/test-app';
import { Payment } from '../payment-model';

const app = testApp();

async function exported(name: string, query: object, language = 'en'): Promise<Buffer> {
  const { body } = await (
    await app.signIn('admin')
  )
    .get(`/admin/${name}/export`)
    .query(query)
    .set('Accept-Language', language)
    .responseType('blob')
    .expect(200);
  return body;
}

async function recordsIn(file: Buffer) {
  const [{ rows }] = await readSheets(file, { maxRows: 2000 });
  const [header, ...rest] = rows.map(({ cells }) => cells);
  return rest.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

test('an export has every matching row, beyond the largest page, in the order asked for', async () => {
  const { id } = await transfer(app, { amount: 1 }, { content: 'bulk' });
  const { _id, ...first } = (await Payment.findById(id).lean())!;
  await Payment.collection.insertMany(
    Array.from({ length: 1004 }, (_, at) => ({ ...first, amount: at + 2, keys: [`sepay:${at}`] })),
  );
  await transfer(app, { amount: 5000 }, { content: 'another' });
  const file = await exported('payments', {
    format: 'csv',
    filter: '{"q":"bulk"}',
    sort: '["amount","DESC"]',
  });
  expect((await recordsIn(file)).map((row) => Number(row['Amount (VND)']))).toEqual(
    Array.from({ length: 1005 }, (_, at) => 1005 - at),
  );
});

test("a sender's text stays text, and amounts are numbers", async () => {
  await transfer(app, { amount: 77_000 }, { content: '=1+1 formula', reference: '000123' });
  const filter = '{"q":"formula"}';
  const csv = (await exported('payments', { filter, format: 'csv' })).toString();
  expect(csv).toContain(',77000,0,"To review","No order code",');
  expect(csv).toContain(`"000123","'=1+1 formula"`);
  expect(await recordsIn(await exported('payments', { filter }))).toMatchObject([
    { 'Transfer note': '=1+1 formula', Reference: '000123', 'Amount (VND)': '77000' },
  ]);
});

test("orders and periods come in the caller's language and the school's time", async () => {
  const [shop, learner] = [await openShop(app), await app.signIn('student')];
  const { code } = await shop.buy(learner, { languages: ['ko', 'en'] });
  await shop.order(learner);
  const inHanoi = new Date(app.now().getTime() + 7 * 3_600_000)
    .toISOString()
    .slice(0, 16)
    .replace('T', ' ');
  const paid = JSON.stringify({ userId: learner.id, status: 'paid' });
  expect(await recordsIn(await exported('orders', { filter: paid }, 'vi'))).toMatchObject([
    { 'Mã đơn': code, Email: learner.email, 'Số tiền (VND)': '135000', 'Ngày thanh toán': inHanoi },
  ]);
  const own = JSON.stringify({ q: learner.email });
  expect(
    await recordsIn(await exported('user-subscriptions', { filter: own }, 'ko')),
  ).toMatchObject([{ 상품: 'One month', 언어: '한국어, 영어', 상태: '이용 중', 시작일: inHanoi }]);
});

test('a filter that the list would refuse is refused', async () => {
  const admin = await app.signIn('admin');
  await admin
    .get('/admin/orders/export')
    .query({ filter: '{"status":"lost"}' })
    .expect(refusal('validation_failed'));
});

test.each(Object.entries<ResourceContract>(resources))(
  'the contract of %s tells the console which routes there are',
  (name, { without: hidden = [], exportable = false }) => {
    // A program may add a setting of its own, though the console does not offer to.
    const without = name === 'settings' ? [] : hidden;
    const serves = (method: string, rest = '') =>
      routes.some(({ key }) => key === `${method} /admin/${name}${rest}`);
    expect([
      serves('POST'),
      serves('PUT', '/{id}'),
      serves('DELETE', '/{id}'),
      serves('GET', '/export'),
    ]).toEqual([
      ...(['create', 'update', 'remove'] as const).map((change) => !without.includes(change)),
      exportable,
    ]);
  },
);
