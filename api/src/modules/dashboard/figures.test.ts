import { beforeAll, describe, expect, test } from 'vitest';
import * as z from 'zod';
import { routes } from '../../routes';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { workOf } from '../../testing/profiler';
import { openShop, transfer } from '../../testing/shop';
import { publishExam, quiz, sit } from '../../testing/sitting';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let shop: Awaited<ReturnType<typeof openShop>>;
let dung: Awaited<ReturnType<typeof newLearner>>;

/** Moves to a time of March 2027 in Ho Chi Minh City. */
async function goTo(time: string) {
  app.advance(Date.parse(`2027-03-${time}+07:00`) - app.now().getTime());
  await shop.admin.signInAgain();
}
const read = async (query = 'from=2027-03-02&to=2027-03-04') =>
  (await shop.admin.get(`/admin/dashboard?${query}`).expect(200)).body;
const figure = (before: number, series: number[], total = series.reduce((a, b) => a + b)) => ({
  before,
  series,
  total,
});

beforeAll(async () => {
  shop = await openShop(app);
  const { admin, order, sold } = shop;
  const word = (await makeGroup(app)).words[0];
  const exam = await publishExam(app, quiz([1]));
  const reverse = async (paid: { id: string }, body: object) => {
    const [payment] = await shop.paymentsFor(paid);
    await admin.put(`/admin/payments/${payment.id}/reversal`, body).expect(200);
  };
  const grant = ({ id }: { id: string }, amount: number) =>
    admin
      .post('/admin/user-subscriptions', {
        userId: id,
        packageId: sold.id,
        languages: ['ko'],
        amount,
      })
      .expect(201);

  await goTo('01T23:59:59.999');
  const an = await newLearner(app);
  await shop.buy(an);
  await an.rate(word);

  await goTo('02T00:00:00');
  const [binh, chi] = [await newLearner(app), await newLearner(app)];
  const partlyRefunded = await shop.buy(binh);
  await binh.rate(word);
  await (await sit(binh, exam)).hand([0]);
  await (await sit(await app.signIn('teacher'), exam)).hand([0]);
  const lost = await shop.buy(chi);

  await goTo('02T23:59:59.999');
  await binh.rate(word);
  // Confirmed by an admin and then told by the bank, it is one payment.
  const renewal = await order(an);
  await admin.post(`/admin/orders/${renewal.id}/confirm`, {}).expect(200);
  await transfer(app, renewal);

  await goTo('03T00:00:00');
  dung = await newLearner(app);
  const em = await newLearner(app);
  await binh.rate(word);
  await (await sit(dung, exam)).hand([0]);
  await sit(em, exam);
  await grant(em, 0);
  await grant(binh, 50_000);
  await transfer(app, await order(an, { method: 'bank' }), { method: 'momo' });
  await transfer(app, { amount: 7000 });
  const stray = await transfer(app, { amount: 300 });
  await admin.post(`/admin/payments/${stray.id}/dismiss`, {}).expect(200);

  await goTo('04T12:00:00');
  await reverse(partlyRefunded, { refunded: 9000 });
  await reverse(renewal, { dispute: 'open' });
  await reverse(lost, { dispute: 'lost' });
});

describe('across midnights in Ho Chi Minh City', () => {
  test('revenue is the money that paid an order and stayed, on the day that it came', async () => {
    expect((await read()).revenue).toEqual({
      ...figure(99_000, [189_000, 149_000, 0]),
      methods: [
        { method: 'bank', ...figure(99_000, [189_000, 0, 0]) },
        { method: 'momo', ...figure(0, [0, 99_000, 0]) },
        { method: 'admin_manual', ...figure(0, [0, 50_000, 0]) },
      ],
      returned: 108_000,
      inReview: 7000,
    });
  });

  test('sign-ups are students, and an active one counts once a day and once in all', async () => {
    const { signUps, active } = await read();
    expect(signUps).toEqual(figure(1, [2, 2, 0]));
    expect(active).toEqual(figure(1, [1, 2, 0], 2));
  });

  test('a trial is paid only while money stands, and undecided only while it runs', async () => {
    expect((await read()).trials).toEqual({
      started: figure(1, [2, 2, 0]),
      paid: figure(1, [1, 0, 0]),
      undecided: figure(0, [1, 1, 0]),
      lapsed: figure(0, [0, 1, 0]),
    });
  });

  test('a long range goes by month, and counts a learner once in each', async () => {
    const { step, range, active, revenue } = await read('preset=last365');
    expect([step, range]).toEqual(['month', { from: '2026-03-05', to: '2027-03-04' }]);
    expect(active).toEqual(figure(0, [...Array(12).fill(0), 3]));
    expect(revenue.total).toBe(437_000);
  });

  test('a range that ended at midnight holds nothing from after it', async () => {
    const { revenue, signUps, active } = await read('from=2027-03-01&to=2027-03-01');
    expect([revenue.total, signUps.total, active.total]).toEqual([99_000, 1, 1]);
  });
});

// MongoDB knows the second by no such name.
test.each(['UTC', 'europe/london'])('the same events fall on the days of %s', async (zone) => {
  await app.setting('timezone', zone);
  const { revenue, signUps, active, trials } = await read('from=2027-03-01&to=2027-03-03');
  await app.setting('timezone', 'Asia/Ho_Chi_Minh');
  expect(revenue.series).toEqual([189_000, 248_000, 0]);
  expect(signUps.series).toEqual([3, 2, 0]);
  expect(trials.paid.series).toEqual([2, 0, 0]);
  expect(active).toEqual(figure(0, [2, 2, 0], 3));
});

test("a learner's own day is split over the school's two", async () => {
  const word = (await makeGroup(app)).words[0];
  await dung.put('/study/preferences', { timeZone: 'America/New_York' }).expect(200);
  for (const time of ['05T23:00:00', '06T01:00:00']) {
    await goTo(time);
    await dung.rate(word);
  }
  expect(await app.rows('studydays', { day: '2027-03-05' })).toHaveLength(1);
  expect((await read('from=2027-03-05&to=2027-03-06')).active).toEqual(figure(2, [1, 1], 1));
  expect((await read('from=2027-03-05&to=2027-03-05')).active.total).toBe(1);
});

test('a trial that has run out is decided, until its learner pays after all', async () => {
  await goTo('10T00:00:00');
  expect((await read()).trials).toMatchObject({ undecided: { total: 0 }, lapsed: { total: 3 } });
  await shop.buy(dung);
  expect((await read()).trials).toMatchObject({ paid: figure(1, [1, 1, 0]), lapsed: { total: 2 } });
});

test('it scans no collection, and never reads the answer log', async () => {
  const work = await workOf(() => read(''));
  expect(work.filter(({ scans, collection }) => scans && collection !== 'settings')).toEqual([]);
  expect(work.map(({ collection }) => collection)).not.toContain('answers');
  expect(work).toContainEqual(expect.objectContaining({ collection: 'studydays', documents: 0 }));
});

test.each([
  ['from=2027-03-02&to=2027-03-01', 'before the first'],
  ['from=2027-03-02&to=2027-04-01', 'after today'],
  ['from=2020-01-01&to=2027-03-01', 'three years'],
  ['from=2027-02-30&to=2027-03-01', 'not a valid date'],
  ['from=0000-01-01&to=0000-01-02', 'not a valid date'],
  ['from=2027-03-01', 'required'],
])('%s is refused with the reason', async (query, reason) => {
  const { text } = await shop.admin
    .get(`/admin/dashboard?${query}`)
    .set('Accept-Language', 'en')
    .expect(refusal('validation_failed'));
  expect(text).toContain(reason);
});

test('a teacher is refused the dashboard, and no route open to staff describes money', async () => {
  const teacher = await app.signIn('teacher');
  for (const path of ['', '/ending', '/readiness'])
    await teacher.get(`/admin/dashboard${path}`).expect(403);
  const withMoney = (access: string) =>
    routes
      .filter(({ endpoint }) => endpoint.access === access)
      .filter(({ endpoint }) =>
        /"(amount|price|refunded|revenue)":/.test(
          JSON.stringify(z.toJSONSchema(endpoint.response, { unrepresentable: 'any' })),
        ),
      )
      .map(({ key }) => key);
  expect(withMoney('admin')).toContain('GET /admin/dashboard');
  expect(withMoney('staff')).toEqual([]);
});
