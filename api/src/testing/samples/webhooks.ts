import { KEYS, momoNotice, sepayNotice, stripeNotice } from '../notifications';
import type { Maker } from './sample';

export const WEBHOOK_SAMPLES: Record<string, Maker> = {
  'POST /webhooks/sepay': async (app) => {
    await app.setting('bank_account', KEYS.bank_account);
    return sepayNotice(app, { transactionDate: '2027-03-01 09:59:00', content: 'hoc phi' });
  },
  'POST /webhooks/momo': async (app) => {
    await app.setting('momo_account', KEYS.momo_account);
    return momoNotice(app, {});
  },
  'POST /webhooks/stripe': async (app) => {
    await app.setting('stripe_config', KEYS.stripe_config);
    return stripeNotice(app, 'customer.created', { object: 'customer' });
  },
};
