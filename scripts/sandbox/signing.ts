import { createHmac } from 'node:crypto';

// Written apart from the server's signing, so that a mistake in either one shows.
export const hmac = (secret: string, text: string): string =>
  createHmac('sha256', secret).update(text).digest('hex');

export const secondsOf = (time: Date): number => Math.floor(time.getTime() / 1000);

const MOMO_FIELDS = {
  create:
    'accessKey amount extraData ipnUrl orderId orderInfo partnerCode redirectUrl requestId requestType',
  result:
    'accessKey amount extraData message orderId orderInfo orderType partnerCode payType requestId responseTime resultCode transId',
  query: 'accessKey orderId partnerCode requestId',
  refund: 'accessKey amount description orderId partnerCode requestId transId',
};

export type MomoMessage = keyof typeof MOMO_FIELDS;

export function signMomo(
  message: MomoMessage,
  fields: object,
  { accessKey, secretKey }: { accessKey: string; secretKey: string },
): string {
  const values = new Map(Object.entries({ ...fields, accessKey }));
  const pairs = MOMO_FIELDS[message].split(' ').map((name) => `${name}=${values.get(name) ?? ''}`);
  return hmac(secretKey, pairs.join('&'));
}
