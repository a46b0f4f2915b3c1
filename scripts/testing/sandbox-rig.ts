import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { Stripe } from 'stripe';
import { onTestFinished } from 'vitest';
import { openSandbox } from '../sandbox/sandbox';
import { type MomoMessage, signMomo } from '../sandbox/signing';

/** A school that only notes what it is sent. */
export async function openListener() {
  const heard: { path: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const server = express()
    .use(express.text({ type: '*/*' }), ({ path, headers, body }, response) => {
      heard.push({ path, headers, body });
      response.json({ success: true });
    })
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, heard };
}

/** A sandbox on a clock that the test moves, and a client for each of its APIs. */
export async function sandboxRig() {
  const { url, heard } = await openListener();
  const clock = { now: new Date('2030-06-15T03:00:00Z') };
  const sandbox = await openSandbox({ school: () => url, now: () => clock.now });
  onTestFinished(sandbox.close);
  const { momo_account: account, stripe_config } = sandbox.settings;
  const local = { host: '127.0.0.1', port: new URL(sandbox.url).port, protocol: 'http' } as const;
  const stripeWith = (key: string) => new Stripe(key, { ...local, maxNetworkRetries: 0 });
  const stripe = stripeWith(stripe_config.secretKey);

  async function momo(name: MomoMessage, fields: object) {
    const sent = {
      partnerCode: account.partnerCode,
      requestId: randomUUID(),
      lang: 'en',
      ...fields,
    };
    const response = await fetch(`${sandbox.url}/v2/gateway/api/${name}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ signature: signMomo(name, sent, account), ...sent }),
    });
    return response.json();
  }

  return {
    sandbox,
    heard,
    clock,
    momo,
    stripe,
    stripeWith,
    momoOrder: (fields: object = {}) =>
      momo('create', {
        orderId: 'ORD1',
        amount: 99_000,
        orderInfo: 'Gói 1 tháng',
        redirectUrl: `${url}/back`,
        ipnUrl: `${url}/ipn`,
        requestType: 'captureWallet',
        extraData: '',
        ...fields,
      }),
    stripeSession: (fields: object = {}, options?: Stripe.RequestOptions) =>
      stripe.checkout.sessions.create(
        {
          mode: 'payment',
          line_items: [
            {
              quantity: 1,
              price_data: { currency: 'vnd', unit_amount: 99_000, product_data: { name: 'Month' } },
            },
          ],
          client_reference_id: 'ORD1',
          locale: 'en',
          success_url: `${url}/back?session={CHECKOUT_SESSION_ID}`,
          cancel_url: `${url}/cancelled`,
          ...fields,
        },
        options,
      ),
  };
}
