import { createHmac, randomInt, randomUUID } from 'node:crypto';
import { BANK } from './shop';
import type { TestApp } from './test-app';

/** What each provider sends, signed here without the server's own code. */

const SECRET = 'made-up-secret';
export const KEYS = {
  bank_account: { ...BANK, webhookSecret: SECRET },
  momo_account: { partnerCode: 'PC', accessKey: 'AK', secretKey: SECRET },
  stripe_config: { secretKey: 'sk_test_madeup', webhookSecret: 'whsec_madeup' },
};

const hmac = (secret: string, text: string) =>
  createHmac('sha256', secret).update(text).digest('hex');
const secondsOf = (app: TestApp) => Math.floor(app.now().getTime() / 1000);

interface Signing {
  secret?: string;
  /** In seconds. */
  age?: number;
}

export function sepayNotice(app: TestApp, fields: object, signing: Signing = {}) {
  const body = {
    id: randomInt(2 ** 40),
    transferType: 'in',
    transferAmount: 99_000,
    accountNumber: BANK.accountNumber,
    ...fields,
  };
  const time = secondsOf(app) - (signing.age ?? 0);
  const hex = hmac(signing.secret ?? SECRET, `${time}.${JSON.stringify(body)}`);
  const headers = { 'X-SePay-Timestamp': String(time), 'X-SePay-Signature': `sha256=${hex}` };
  return { provider: 'sepay', body, headers };
}

export function momoNotice(app: TestApp, fields: object, { secret = SECRET }: Signing = {}) {
  const signed = {
    amount: 99_000,
    extraData: '',
    message: 'Thành công.',
    orderId: 'ELSEWHERE1',
    orderInfo: ' Gói 1 tháng & hơn ',
    orderType: 'momo_wallet',
    partnerCode: 'PC',
    payType: 'qr',
    requestId: randomUUID(),
    responseTime: app.now().getTime(),
    resultCode: 0,
    transId: randomInt(2 ** 32, 2 ** 40),
    ...fields,
  };
  const pairs = Object.entries({ accessKey: 'AK', ...signed }).map((pair) => pair.join('='));
  const body = { ...signed, signature: hmac(secret, pairs.join('&')) };
  return { provider: 'momo', body, headers: {} };
}

export function stripeNotice(app: TestApp, type: string, object: object, signing: Signing = {}) {
  const body = { type, created: secondsOf(app), data: { object } };
  const time = secondsOf(app) - (signing.age ?? 0);
  const secret = signing.secret ?? KEYS.stripe_config.webhookSecret;
  const hex = hmac(secret, `${time}.${JSON.stringify(body)}`);
  return { provider: 'stripe', body, headers: { 'Stripe-Signature': `t=${time},v1=${hex}` } };
}
