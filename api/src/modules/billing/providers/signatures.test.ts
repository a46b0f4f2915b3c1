import { expect, test } from 'vitest';
import { isFromSepay, isFromStripe, momoSignature } from './signatures';

const KEYS = { accessKey: 'AK', secretKey: 'made-up-secret' };
const ORDER = {
  partnerCode: 'PC',
  orderId: 'ORD1',
  requestId: 'REQ1',
  amount: 199_000,
  orderInfo: 'Gói 1 tháng',
  extraData: '',
};
const SIGNED_AT = 1_767_225_600;
const aged = (seconds: number) => new Date((SIGNED_AT + seconds) * 1000);

test('MoMo’s three messages', () => {
  const create = {
    ...ORDER,
    ipnUrl: 'https://shop.example/ipn',
    redirectUrl: 'https://shop.example/back',
    requestType: 'captureWallet',
  };
  const notification = {
    ...ORDER,
    message: 'Successful.',
    orderType: 'momo_wallet',
    payType: 'qr',
    responseTime: 1_767_225_600_000,
    resultCode: 0,
    transId: 4_000_000_001,
  };
  expect(momoSignature('create', create, KEYS)).toBe(
    'cc260daa177acc408ebcedd347ccc3ee0ecb0769e88978a5967afab8f6ace7ae',
  );
  expect(momoSignature('notification', notification, KEYS)).toBe(
    'f73429ff45ff586b6280409c39214f05f7833b96bef44be553a48cd3311d90f7',
  );
  expect(momoSignature('query', { ...ORDER, requestId: 'REQ2' }, KEYS)).toBe(
    '2fdd74f3b683366aa8eaf67f30cd6fa9e0e26bcd80fef54e1d9823f2bddee96c',
  );
});

test('SePay’s signature holds for five minutes either way, for that body and time only', () => {
  const proof = {
    rawBody: Buffer.from('{"id":1,"transferType":"in","transferAmount":199000}'),
    timestamp: String(SIGNED_AT),
    signature: 'sha256=17cbe748c3433f824c0d8650e053c343eefd7a5305e1988a0cafeec62b2a590f',
  };
  const holds = (changes: object, age = 0) =>
    isFromSepay({ ...proof, ...changes }, 'made-up-secret', aged(age));
  expect([-301, -300, 0, 300, 301].map((age) => holds({}, age))).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
  expect(holds({ rawBody: Buffer.from(`${proof.rawBody.toString()} `) })).toBe(false);
  for (const timestamp of [String(SIGNED_AT + 1), 'soon', undefined])
    expect(holds({ timestamp })).toBe(false);
});

test('Stripe’s signature holds for five minutes, and one of several is enough', async () => {
  const rawBody = Buffer.from(
    '{"id":"evt_1","object":"event","type":"checkout.session.completed"}',
  );
  const hex = '78fff6d4c5abfd8955b0759d6d32ee3b90595d842af7771ded9a113f15fc9725';
  const holds = (schemes: string, age = 0) =>
    isFromStripe({ rawBody, signature: `t=${SIGNED_AT},${schemes}` }, 'whsec_madeup', aged(age));
  expect(await holds(`v1=${hex}`, 300)).toBe(true);
  expect(await holds(`v1=${hex}`, 301)).toBe(false);
  expect(await holds(`v1=${'0'.repeat(64)},v1=${hex}`)).toBe(true);
  expect(await holds(`v0=${hex}`)).toBe(false);
  expect(await holds('v1=')).toBe(false);
});
