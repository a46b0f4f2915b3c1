import { createHmac } from 'node:crypto';
import { MINUTE, SECOND } from '../../../platform/clock';
import { sameSecret } from '../../../platform/keys';

const LONGEST_DRIFT = 5 * MINUTE;

/** The fields that each of MoMo's messages signs after `accessKey`, in its order. */
const MOMO_SIGNS = {
  create: [
    'amount',
    'extraData',
    'ipnUrl',
    'orderId',
    'orderInfo',
    'partnerCode',
    'redirectUrl',
    'requestId',
    'requestType',
  ],
  query: ['orderId', 'partnerCode', 'requestId'],
  notification: [
    'amount',
    'extraData',
    'message',
    'orderId',
    'orderInfo',
    'orderType',
    'partnerCode',
    'payType',
    'requestId',
    'responseTime',
    'resultCode',
    'transId',
  ],
} as const;

export function momoSignature<Kind extends keyof typeof MOMO_SIGNS>(
  kind: Kind,
  fields: Record<(typeof MOMO_SIGNS)[Kind][number], string | number>,
  { accessKey, secretKey }: { accessKey: string; secretKey: string },
): string {
  const names: readonly (keyof typeof fields)[] = MOMO_SIGNS[kind];
  const pairs = [`accessKey=${accessKey}`, ...names.map((name) => `${name}=${fields[name]}`)];
  return createHmac('sha256', secretKey).update(pairs.join('&')).digest('hex');
}

export interface SepayProof {
  rawBody: Buffer;
  authorization?: string;
  timestamp?: string;
  signature?: string;
}

/** The school chooses at SePay whether the secret is sent as a key or signs the body. */
export function isFromSepay(
  { rawBody, authorization = '', timestamp = '', signature = '' }: SepayProof,
  secret: string,
  now: Date,
): boolean {
  const key = /^Apikey +(.+)$/i.exec(authorization)?.[1];
  if (key && sameSecret(key, secret)) return true;
  const hex = createHmac('sha256', secret).update(`${timestamp}.`).update(rawBody).digest('hex');
  const drift = Math.abs(now.getTime() - Number(timestamp) * SECOND);
  return drift <= LONGEST_DRIFT && sameSecret(signature, `sha256=${hex}`);
}

export interface StripeProof {
  rawBody: Buffer;
  signature?: string;
}

export async function isFromStripe(
  { rawBody, signature = '' }: StripeProof,
  secret: string,
  now: Date,
): Promise<boolean> {
  const { Stripe } = await import('stripe');
  const tolerance = LONGEST_DRIFT / SECOND;
  try {
    return Boolean(
      Stripe.webhooks.signature?.verifyHeader(
        rawBody,
        signature,
        secret,
        tolerance,
        undefined,
        now.getTime(),
      ),
    );
  } catch {
    return false;
  }
}
