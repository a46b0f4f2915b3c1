import { describe, expect, it } from 'vitest';
import { QRPay } from 'vietnam-qr-pay';
import { sandboxRig } from '../../testing/sandbox-rig';
import { refuseCard, TEST_CARDS } from './card';

const CARD = { number: TEST_CARDS.succeeds, holder: 'Lan', month: '06', year: '30', cvv: '123' };
const JUNE_2030 = new Date('2030-06-30T12:00:00Z');

const post = (url: string, fields: Record<string, string>) =>
  fetch(url, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' });
const locationOf = (response: Response) => new URL(response.headers.get('Location')!);

describe('the card form', () => {
  it.each([{}, { number: '4242-4242-4242-4242' }, { month: '1', year: '2031' }])(
    'takes %o',
    (change) => {
      expect(refuseCard({ ...CARD, ...change }, JUNE_2030)).toBeUndefined();
    },
  );

  it.each([
    ['number', ' ', 'numberRequired'],
    ['number', '4242 4242 4242 4241', 'numberInvalid'],
    ['number', '0', 'numberInvalid'],
    ['number', '5555 5555 5555 4444', 'notTestCard'],
    ['number', TEST_CARDS.declined, 'declined'],
    ['holder', ' ', 'holderRequired'],
    ['month', '', 'monthRequired'],
    ['month', '13', 'monthInvalid'],
    ['month', '05', 'expired'],
    ['year', '', 'yearRequired'],
    ['year', '1930', 'yearInvalid'],
    ['year', '2029', 'expired'],
    ['cvv', '', 'cvvRequired'],
    ['cvv', '12a', 'cvvInvalid'],
  ])('refuses the %s "%s" as %s', (name, value, problem) => {
    expect(refuseCard({ ...CARD, [name]: value }, JUNE_2030)?.problems).toEqual({
      [name]: problem,
    });
  });

  it('keeps the rest as text, and never sends back a number that may be real', async () => {
    const { momoOrder, heard } = await sandboxRig();
    const { payUrl } = await momoOrder({ requestType: 'payWithATM', orderInfo: '<b>Month' });
    const typed = { ...CARD, action: 'card', number: '5555555555554444', holder: '"><i>Lan' };
    const page = await (await post(payUrl, typed)).text();
    expect(page).toContain('value="&quot;&gt;&lt;i&gt;Lan"');
    expect(page).toContain('&lt;b&gt;Month');
    expect(page).not.toContain('5555');
    expect((await post(payUrl, { action: 'wallet' })).status).toBe(400);
    expect(heard).toEqual([]);
  });
});

describe('leaving a page', () => {
  it.each([
    ['wallet', 0],
    ['decline', 1002],
    ['cancel', 1006],
  ])('MoMo reports "%s" once, as %i, and repeats it in the return', async (action, resultCode) => {
    const { momoOrder, heard } = await sandboxRig();
    const { payUrl } = await momoOrder();
    const { searchParams } = locationOf(await post(payUrl, { action }));
    await post(payUrl, { action: 'wallet' });
    expect(searchParams.get('resultCode')).toBe(String(resultCode));
    expect(heard.map(({ body }) => JSON.parse(body))).toMatchObject([
      { resultCode, signature: searchParams.get('signature') },
    ]);
  });

  it('Stripe stays open after a cancel, and names the session after a payment', async () => {
    const { stripeSession } = await sandboxRig();
    const { url, id } = await stripeSession();
    expect(locationOf(await post(url!, { action: 'cancel' })).pathname).toBe('/cancelled');
    expect(locationOf(await post(url!, { ...CARD, action: 'card' })).search).toBe(`?session=${id}`);
  });

  it('an expired page takes nothing', async () => {
    const { stripeSession, clock, heard } = await sandboxRig();
    const { url } = await stripeSession({ locale: 'ko' });
    clock.now = JUNE_2030;
    expect(await (await post(url!, { ...CARD, action: 'card' })).text()).toContain('만료된');
    expect(heard).toEqual([]);
  });
});

describe('the transfer page', () => {
  const qrFor = (bankNumber: string) =>
    QRPay.initVietQR({
      bankBin: '970436',
      bankNumber,
      amount: '99000',
      purpose: 'HG7Q2M9XA4',
    }).build();

  it('sends what is typed, or what a VietQR text says', async () => {
    const { sandbox, heard } = await sandboxRig();
    await post(sandbox.url, { amount: '1.250.000 ₫', note: 'học phí' });
    await post(sandbox.url, { qr: qrFor(sandbox.settings.bank_account.accountNumber) });
    expect(heard.map(({ body }) => JSON.parse(body))).toMatchObject([
      { transferAmount: 1_250_000, content: 'học phí', code: null },
      { transferAmount: 99_000, code: 'HG7Q2M9XA4' },
    ]);
  });

  it.each([
    [{ amount: '99.5' }, 'whole amount'],
    [{ amount: '-1' }, 'whole amount'],
    [{ qr: 'hello' }, 'not the text of a VietQR'],
    [{ qr: qrFor('0011000000001') }, 'another account'],
  ])('refuses %o', async (fields, advice) => {
    const { sandbox, heard } = await sandboxRig();
    expect(await (await post(`${sandbox.url}/?lang=en`, fields)).text()).toContain(advice);
    expect(heard).toEqual([]);
  });
});
