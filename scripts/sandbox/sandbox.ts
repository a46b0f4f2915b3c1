import { once } from 'node:events';
import express from 'express';
import { SETTINGS } from './accounts';
import type { Now } from './charge';
import { type Controls, controlsOf } from './controls';
import { Faults } from './faults';
import { momoApi } from './momo/api';
import { Notifier } from './notifier';
import { pages, unreadable } from './pages/routes';
import type { Provider } from './provider';
import { stripeApi } from './stripe/api';

export interface Sandbox extends Controls, Pick<Provider, 'charges' | 'faults' | 'notifier'> {
  url: string;
  /** The variables that point a school at it. */
  environment: { STRIPE_API_URL: string; MOMO_API_URL: string };
  settings: typeof SETTINGS;
  close: () => Promise<void>;
}

interface Options {
  /** The only address that is ever sent anything. A function, since the school starts later. */
  school: () => string;
  now?: Now;
}

/** Stands in for MoMo, Stripe and SePay on this computer alone. It remembers nothing once closed. */
export async function openSandbox({ school, now = () => new Date() }: Options): Promise<Sandbox> {
  const app = express();
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  if (!address || typeof address === 'string') throw new Error('The sandbox has no port.');
  const url = `http://127.0.0.1:${address.port}`;

  const parts = { charges: [], faults: new Faults(), notifier: new Notifier(school) };
  const provider: Provider = { ...parts, now, pageOf: (id) => `${url}/pay/${id}` };
  app.use('/v2/gateway/api', momoApi(provider));
  app.use('/v1', stripeApi(provider));
  app.use(pages(provider), unreadable);

  return {
    ...parts,
    ...controlsOf(provider),
    url,
    environment: { STRIPE_API_URL: url, MOMO_API_URL: url },
    settings: SETTINGS,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
