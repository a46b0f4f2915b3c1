import { describe, expect, it } from 'vitest';
import { openListener, sandboxRig } from '../testing/sandbox-rig';
import { hmac, secondsOf, signMomo } from './signing';

describe('MoMo', () => {
  const fields = {
    amount: 199_000,
    ipnUrl: 'https://shop.example/ipn',
    redirectUrl: 'https://shop.example/back',
    orderId: 'ORD1',
    orderInfo: 'Gói 1 tháng',
    partnerCode: 'PC',
    requestId: 'REQ1',
    requestType: 'captureWallet',
    message: 'Successful.',
    orderType: 'momo_wallet',
    payType: 'qr',
    responseTime: 1_767_225_600_000,
    resultCode: 0,
    transId: 4_000_000_001,
  };

  it.each([
    ['create', {}, 'cc260daa177acc408ebcedd347ccc3ee0ecb0769e88978a5967afab8f6ace7ae'],
    ['result', {}, 'f73429ff45ff586b6280409c39214f05f7833b96bef44be553a48cd3311d90f7'],
    [
      'query',
      { requestId: 'REQ2' },
      '2fdd74f3b683366aa8eaf67f30cd6fa9e0e26bcd80fef54e1d9823f2bddee96c',
    ],
    [
      'refund',
      { requestId: 'REQ3', orderId: 'RF1' },
      '6deed14bd42028aec6315c2e9ecd65653e4ca02696be4e7994f8b9ed5fd9e159',
    ],
  ] as const)('signs a %s message as the known vector', (message, more, signature) => {
    const keys = { accessKey: 'AK', secretKey: 'made-up-secret' };
    expect(signMomo(message, { ...fields, ...more }, keys)).toBe(signature);
  });

  it.each([
    [{ signature: 'f'.repeat(64) }, 13],
    [{ partnerCode: 'OTHER' }, 13],
    [{ orderId: 'ORD1-' }, 20],
    [{ lang: 'ko' }, 20],
    [{ amount: '99000' }, 20],
    [{ ipnUrl: 'http://127.0.0.1/ipn?order=1' }, 20],
    [{ requestType: 'payWithCC' }, 20],
    [{ amount: 999 }, 22],
    [{ requestType: 'payWithATM', amount: 9999 }, 22],
    [{ amount: 50_000_001 }, 22],
  ])('refuses %o with %i', async (change, resultCode) => {
    const { momoOrder, sandbox } = await sandboxRig();
    expect(await momoOrder(change)).toMatchObject({ resultCode });
    expect(sandbox.charges).toEqual([]);
  });

  it('replays a request, and refuses a used id', async () => {
    const { momoOrder } = await sandboxRig();
    const first = await momoOrder({ requestId: 'R1' });
    expect(await momoOrder({ requestId: 'R1' })).toEqual(first);
    expect((await momoOrder({ requestId: 'R1', orderId: 'ORD2' })).resultCode).toBe(40);
    expect((await momoOrder()).resultCode).toBe(41);
  });

  it('follows an order through waiting, expiry, payment and refunds', async () => {
    const { momo, momoOrder, sandbox, clock } = await sandboxRig();
    const query = () => momo('query', { orderId: 'ORD1' });
    expect((await query()).resultCode).toBe(42);
    await momoOrder({ orderExpireTime: 60 });
    expect((await query()).resultCode).toBe(1000);
    clock.now = new Date('2030-06-15T04:00:00Z');
    expect((await query()).resultCode).toBe(1005);
    await sandbox.pay('ORD1');
    const { transId } = await query();
    const refund = (orderId: string) =>
      momo('refund', { orderId, transId, amount: 60_000, description: '' });
    expect([(await refund('RF1')).resultCode, (await refund('RF2')).resultCode]).toEqual([0, 1081]);
    expect(await query()).toMatchObject({ resultCode: 0, refundTrans: [{ amount: 60_000 }] });
  });

  it('notifies the school alone, whatever address the order names', async () => {
    const [{ momoOrder, sandbox, heard }, other] = [await sandboxRig(), await openListener()];
    const path = `/${other.url.slice('http:/'.length)}/ipn`;
    await momoOrder({ ipnUrl: other.url + path });
    await sandbox.pay('ORD1');
    expect(heard).toMatchObject([{ path }]);
    expect(other.heard).toEqual([]);
  });
});

describe('Stripe, through its SDK', () => {
  it('refuses a wrong key, a removed parameter and an expiry outside the window', async () => {
    const { stripeSession, stripeWith, clock } = await sandboxRig();
    await expect(
      stripeWith('sk_test_other').checkout.sessions.retrieve('cs'),
    ).rejects.toMatchObject({ statusCode: 401 });
    await expect(stripeSession({ payment_method_types: ['card'] })).rejects.toThrow(
      'unknown parameter: payment_method_types',
    );
    for (const seconds of [1799, 86_401])
      await expect(stripeSession({ expires_at: secondsOf(clock.now) + seconds })).rejects.toThrow(
        'expires_at',
      );
  });

  it('makes one session for one idempotency key', async () => {
    const { stripeSession } = await sandboxRig();
    const key = { idempotencyKey: 'one' };
    expect((await stripeSession({}, key)).id).toBe((await stripeSession({}, key)).id);
    await expect(stripeSession({ locale: 'ko' }, key)).rejects.toMatchObject({
      rawType: 'idempotency_error',
    });
  });

  it('sends events that the SDK verifies', async () => {
    const { stripe, stripeSession, sandbox, heard } = await sandboxRig();
    const { id } = await stripeSession();
    await sandbox.pay('ORD1');
    await expect(stripe.checkout.sessions.expire(id)).rejects.toThrow('Only an open session');
    const payment_intent = (await stripe.checkout.sessions.retrieve(id)).payment_intent as string;
    await stripe.refunds.create({ payment_intent, amount: 9000 });
    await sandbox.refund('ORD1');
    await sandbox.dispute('ORD1', 'lost');
    const { webhookSecret } = sandbox.settings.stripe_config;
    const events = heard.map(({ body, headers }) =>
      stripe.webhooks.constructEvent(body, headers['stripe-signature']!, webhookSecret, 0),
    );
    expect(events.map(({ type, data }) => [type, data.object])).toMatchObject([
      ['checkout.session.completed', { payment_status: 'paid', amount_total: 99_000, url: null }],
      ['charge.refunded', { payment_intent, amount_refunded: 9000, refunded: false }],
      ['charge.refunded', { amount_refunded: 99_000, refunded: true }],
      ['charge.dispute.closed', { payment_intent, status: 'lost' }],
    ]);
  });
});

describe('SePay', () => {
  it.each([
    ['MBVCB.118.hg7q2m9xa4.CT tu 001', 'HG7Q2M9XA4'],
    ['HG7Q2M  9XA4', null],
  ])('reads the note %s as the code %s', async (note, code) => {
    const { sandbox, heard, clock } = await sandboxRig();
    await sandbox.transfer({ amount: 5000, note, auth: 'hmac' });
    const { body, headers } = heard[0]!;
    expect(JSON.parse(body)).toMatchObject({
      code,
      content: note,
      transactionDate: '2030-06-15 10:00:00',
    });
    expect(headers['x-sepay-signature']).toBe(
      `sha256=${hmac(sandbox.settings.bank_account.webhookSecret, `${secondsOf(clock.now)}.${body}`)}`,
    );
  });
});

describe('on demand', () => {
  it('holds, drops, releases and repeats notifications', async () => {
    const { sandbox, heard } = await sandboxRig();
    sandbox.notifier.hold();
    await sandbox.transfer({ amount: 1, note: '' });
    const [dropped] = sandbox.notifier.drop();
    sandbox.notifier.hold();
    const { notification } = await sandbox.transfer({ amount: 2, note: '' });
    expect(heard).toEqual([]);
    await sandbox.notifier.release();
    await sandbox.notifier.send(dropped!);
    await sandbox.notifier.send(notification);
    expect(heard.map(({ body }) => JSON.parse(body).transferAmount)).toEqual([2, 1, 2]);
  });

  it('is slow, down or wrong until it recovers', async () => {
    const { sandbox, momoOrder, stripeSession } = await sandboxRig();
    const { reached, release } = sandbox.faults.slow();
    const asked = momoOrder();
    await reached;
    expect(sandbox.charges).toEqual([]);
    release();
    expect((await asked).amount).toBe(99_000);

    sandbox.faults.wrong('amount');
    expect((await stripeSession()).amount_total).toBe(100_000);
    sandbox.faults.wrong('garbage');
    await expect(stripeSession()).rejects.toThrow('Invalid JSON');
    sandbox.faults.down('hang-up');
    await expect(momoOrder()).rejects.toThrow('fetch failed');
    sandbox.faults.recover();
    expect((await stripeSession()).amount_total).toBe(99_000);
  });
});
