import * as z from 'zod';
import type { Context } from '../../../platform/context';
import { readSecrets, readSettings } from '../../settings/service';
import { outcomeOf } from './momo-results';

export interface MomoKeys {
  partnerCode: string;
  accessKey: string;
  secretKey: string;
}

export async function momoKeys(ctx: Context): Promise<MomoKeys | undefined> {
  const { partnerCode } = (await readSettings(ctx)).momo_account;
  if (!partnerCode) return undefined;
  const { accessKey, secretKey } = await readSecrets(ctx, 'momo_account');
  return accessKey && secretKey ? { partnerCode, accessKey, secretKey } : undefined;
}

const reply = z.looseObject({
  resultCode: z.int(),
  message: z.string().nullish(),
  partnerCode: z.string().nullish(),
  orderId: z.string().nullish(),
});

/** Rejects unless MoMo took the request and answered about the same order. */
export async function askMomo(
  { config }: Context,
  path: 'create' | 'query',
  request: { partnerCode: string; orderId: string } & Record<string, unknown>,
): Promise<z.output<typeof reply>> {
  const response = await fetch(`${config.momoApiUrl}/v2/gateway/api/${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json; charset=UTF-8' },
    body: JSON.stringify(request),
    redirect: 'error',
    signal: AbortSignal.timeout(config.providerTimeoutMs),
  });
  // A 4xx carries a result code too.
  const { data: answer } = reply.safeParse(await response.json().catch(() => undefined));
  if (!answer || response.status >= 500)
    throw new Error(`MoMo gave no usable answer (HTTP ${response.status})`);
  if (outcomeOf(answer.resultCode) === 'refused')
    throw new Error(`MoMo refused the request with code ${answer.resultCode}: ${answer.message}`);
  if (answer.orderId !== request.orderId || answer.partnerCode !== request.partnerCode)
    throw new Error(`MoMo answered code ${answer.resultCode}, but not about this order`);
  return answer;
}
