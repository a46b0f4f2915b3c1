import { beforeEach, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../platform/clock';
import { openShop, transfer } from '../../../testing/shop';
import { testApp } from '../../../testing/test-app';

const app = testApp();
let shop, learner, order, today;
const place = async (more = {}) => shop.order(await app.signIn('student'), more);
const dayText = () => app.now().toLocaleDateString('en-GB', { timeZone: 'Asia/Ho_Chi_Minh' });
beforeEach(async () => {
  app.advance(10 * DAY);
  [shop, learner, today] = [await openShop(app), await app.signIn('student'), dayText()];
  order = await shop.order(learner);
});

const file = (...rows: string[]) => ['Ngày,Số tham chiếu,Ghi có,Nội dung', ...rows].join('\n');
const send = (step: string, text: string) =>
  shop.admin.post(`/admin/bank-statements/${step}`).attach('file', Buffer.from(text), 'a.csv');
const preview = async (text: string) => (await send('preview', text).expect(200)).body.lines;
const verdicts = (lines) => lines.map(({ verdict }) => verdict);

async function confirm(text: string, lines) {
  const choices = lines.map(({ line, action, order: named }) => ({
    line,
    action: action ?? 'pay',
    orderId: named?.id ?? null,
  }));
  const { body } = await send('confirm', text).field('lines', JSON.stringify(choices)).expect(200);
  return body.lines.map(({ outcome }) => outcome);
}

test('each line gets its verdict, and only the chosen ones are recorded', async () => {
  const [short, over] = [await place(), await place()];
  const named = await place({ payer: { accountNumber: '0123456789', accountName: 'LE THI HOA' } });
  const text = file(
    `${today},FT1,99.000,MBVCB.118.${order.code.slice(0, 7).toLowerCase()}  ${order.code.slice(7)}.CT tu`,
    `${today},FT2,99.000,IBFT ${order.code}`,
    `${today},FT3,90.000,${short.code}`,
    `${today},FT4,100.000,${over.code}`,
    `${today},FT5,99.000,Lê Thị Hoa chuyen tien`,
    `${today},FT6,98.000,LE THI HOA chuyen tien`,
  );
  const lines = await preview(text);
  expect(verdicts(lines)).toEqual(['fits', 'twice', 'short', 'over', 'suggested', 'unknown']);
  expect(lines.map((line) => line.preselected)).toEqual([true, true, true, true, false, false]);
  expect(await shop.paymentsFor(order)).toEqual([]);

  const outcomes = await confirm(text, lines.toSpliced(3, 1));
  expect(outcomes.toSorted()).toEqual(['paid', 'paid', 'review', 'review', 'review']);
  expect(await shop.paymentsFor(order)).toMatchObject([{ status: 'applied' }, { issue: 'twice' }]);
  expect(await shop.paymentsFor(named)).toMatchObject([{ status: 'applied' }]);
  expect(await shop.paymentsFor(over)).toEqual([]);
});

test('two exports of one transfer, at once, are one payment; an alike transfer is another', async () => {
  const one = file(`${today},FT1,99.000,${order.code}`);
  const other = `Description;Amount;Date\nQR ${order.code};+99,000.00;${today} 09:59:10`;
  const lines = await preview(one);
  await Promise.all([confirm(one, lines), confirm(other, lines), confirm(one, lines)]);
  expect(await shop.paymentsFor(order)).toHaveLength(1);
  expect((await learner.get('/subscription')).body.periods).toHaveLength(1);

  const later = file(`${today},FT0,99.000,${order.code}`, `${today},FT1,99.000,${order.code}`);
  expect(verdicts(await preview(later))).toEqual(['twice', 'recorded']);
});

test('money that an admin or SePay told of is not counted again, and what waits is settled', async () => {
  const waiting = await place();
  await shop.admin.post(`/admin/orders/${order.id}/confirm`).expect(200);
  await transfer(app, waiting, { doubt: 'suggested' });
  await transfer(app, await place(), { reference: 'FT2' });
  await transfer(app, { amount: 5000 }, { reference: 'FT7' });
  const text = file(
    `${today} 10:00:01,FT1,99.000,${order.code}`,
    `${today} 10:00:02,FT2,99.000,${order.code}`,
    `${today},FT83,99.000,${waiting.code}`,
    `${today},FT7,5.000,qua tang`,
  );
  const lines = await preview(text);
  expect(verdicts(lines)).toEqual(['recorded', 'twice', 'waiting', 'recorded']);
  expect(await confirm(text, lines.slice(1, 3))).toEqual(['review', 'paid']);
  expect(await shop.paymentsFor(order)).toMatchObject([
    { sources: ['statement', 'admin'] },
    { issue: 'twice' },
  ]);
  expect(await shop.paymentsFor(waiting)).toMatchObject([
    { status: 'applied', sources: ['sepay', 'statement'] },
  ]);
  const found = await shop.admin.get('/admin/payments').query({ filter: '{"q":"FT83"}' });
  expect(found.body).toMatchObject([{ order: { id: waiting.id } }]);
});

test('a wallet order’s money that came by bank, with no code, is not counted again', async () => {
  await app.setting('momo_account', { phone: '0912345678' });
  const payer = { phone: '0987654321', accountName: 'DO THI LAN' };
  const wallet = await place({ method: 'momo', payer });
  await shop.admin.post(`/admin/orders/${wallet.id}/confirm`).expect(200);
  await transfer(app, { amount: 99_000 }, { reference: 'FT11', content: 'DO THI LAN' });
  expect(verdicts(await preview(file(`${today},FT11,99.000,DO THI LAN`)))).toEqual(['recorded']);
  expect(await shop.paymentsFor(wallet)).toMatchObject([{ method: 'bank' }]);
});

test('a wallet order is suggested by its payer, and is one payment if an admin confirmed it', async () => {
  await app.setting('momo_account', { phone: '0912345678' });
  const wallet = (phone: string, accountName: string) =>
    place({ method: 'momo', payer: { phone, accountName } });
  const [open, paid] = [
    await wallet('0987000111', 'NGO VAN BINH'),
    await wallet('0987000222', 'HA THI CUC'),
  ];
  await shop.admin.post(`/admin/orders/${paid.id}/confirm`).expect(200);
  const text = file(`${today},FT61,99.000,MOMO 0987000111`, `${today},FT62,99.000,HA THI CUC`);
  const lines = await preview(text);
  expect(lines).toMatchObject(
    [open, paid].map(({ id }) => ({ verdict: 'suggested', order: { id } })),
  );
  expect((await confirm(text, lines)).toSorted()).toEqual(['paid', 'recorded']);
  expect(await shop.paymentsFor(open)).toMatchObject([{ status: 'applied' }]);
  expect(await shop.paymentsFor(paid)).toMatchObject([{ sources: ['statement', 'admin'] }]);
});

test('a bare day is never late, and a choice cannot name another order', async () => {
  const [timed, other] = [await place(), await place()];
  app.advance(DAY);
  const lastDay = dayText();
  app.advance(DAY);
  shop.admin = await app.signIn('admin');
  const text = file(`${lastDay},A,99.000,${order.code}`, `${lastDay} 10:01,B,99.000,${timed.code}`);
  const [fits, late] = await preview(text);
  expect([fits.verdict, late.verdict]).toEqual(['fits', 'late']);
  const forged = [{ ...fits, order: other }, { ...late, action: 'pay' }, { line: 9 }];
  expect(await confirm(text, forged)).toEqual(['changed', 'changed', 'changed']);
  expect(await confirm(text, [fits, late])).toEqual(['paid', 'review']);
});

test('SePay’s word of money that a statement has recorded, with no code, is the same payment', async () => {
  const named = await place({ payer: { accountNumber: '0123456789', accountName: 'VO THI MAI' } });
  const text = file(`${today},FT21,99.000,VO THI MAI`, `${today},FT22,7.000,qua tang thay co`);
  expect(await confirm(text, await preview(text))).toEqual(['paid', 'review']);
  const gift = { content: 'IBFT qua tang thay co' };
  expect([
    await transfer(app, { amount: 99_000 }, { reference: 'FT21' }),
    await transfer(app, { amount: 7000 }, gift),
    await transfer(app, { amount: 7000 }, gift),
  ]).toMatchObject([{ status: 'applied' }, { keys: { length: 2 } }, { keys: { length: 1 } }]);
  expect(await shop.paymentsFor(named)).toMatchObject([{ sources: ['sepay', 'statement'] }]);
});

test('SePay’s code pays the order with money that a statement left unknown, and a later transfer is another', async () => {
  const text = file(`${today},FT31,99.000,note cut short`, `${today},FT32,8.000,hoc phi`);
  await confirm(text, await preview(text));
  await transfer(app, order, { reference: 'FT31' });
  expect(await app.rows('payments', { reference: 'FT31' })).toHaveLength(1);
  expect(await shop.paymentsFor(order)).toMatchObject([{ status: 'applied', issue: null }]);
  expect((await learner.get('/subscription')).body.periods).toHaveLength(1);
  app.advance(HOUR);
  const later = await transfer(app, { amount: 8000 }, { content: 'hoc phi', at: app.now() });
  expect(later.keys).toHaveLength(1);
});

test('an old code on next month’s transfer is new money, whoever tells of it', async () => {
  const other = await place();
  for (const { id } of [order, other])
    await shop.admin.post(`/admin/orders/${id}/confirm`).expect(200);
  app.advance(30 * DAY);
  await shop.admin.signInAgain();
  expect(await transfer(app, other, { at: app.now() })).toMatchObject({ issue: 'twice' });
  const text = file(`${dayText()},FT41,99.000,${order.code}`);
  const lines = await preview(text);
  expect([verdicts(lines), await confirm(text, lines)]).toEqual([['twice'], ['review']]);
  const old = file(`${today},FT40,99.000,${order.code}`);
  expect(verdicts(await preview(old))).toEqual(['recorded']);
});

test('a statement does not pay an upgrade whose plan has grown since it was priced', async () => {
  await transfer(app, order);
  const wanted = { languages: ['ko', 'en'], method: 'bank' };
  const { body: upgrade } = await learner.post('/subscription/upgrade', wanted).expect(201);
  await shop.buy(learner);
  await transfer(app, upgrade, { doubt: 'suggested' });
  const text = file(`${today},FT51,${upgrade.amount},${upgrade.code}`);
  expect(await confirm(text, await preview(text))).toEqual(['review']);
  expect(await shop.paymentsFor(upgrade)).toMatchObject([{ status: 'review', issue: 'changed' }]);
});
