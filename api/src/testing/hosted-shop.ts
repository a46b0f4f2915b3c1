import { Types } from 'mongoose';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { openSandbox, type Sandbox } from '../../../scripts/sandbox/sandbox';
import { openShop } from './shop';
import type { TestApp } from './test-app';

/** A school whose providers are all the sandbox. Call it at the top of a test file. */
export function hostedShop(app: TestApp) {
  let sandbox: Sandbox;
  let till: Awaited<ReturnType<typeof openShop>>;
  const shop = {
    get sandbox() {
      return sandbox;
    },
    get till() {
      return till;
    },

    /** A new learner's order, and a way to see all that has come of it. */
    async place(method: string, more: object = {}) {
      const learner = await app.signIn('student');
      const order = await till.order(learner, { method, ...more });
      return {
        learner,
        order,
        check: () => learner.post(`/orders/${order.id}/check`),
        state: async () => ({
          status: (await learner.get(`/orders/${order.id}`).expect(200)).body.status,
          payments: await app.rows('payments', { orderId: new Types.ObjectId(order.id) }),
          periods: (await app.rows('periods', { userId: new Types.ObjectId(learner.id) })).length,
        }),
      };
    },
  };

  let timeout: number;
  beforeAll(async () => {
    sandbox = await openSandbox({ school: () => app.ctx.listeningAt, now: app.now });
    till = await openShop(app);
    timeout = app.ctx.config.providerTimeoutMs;
  });
  beforeEach(async () => {
    const { faults, notifier, settings, url } = sandbox;
    faults.recover();
    notifier.drop();
    Object.assign(app.ctx.config, { momoApiUrl: url, stripeApiUrl: url });
    app.ctx.config.providerTimeoutMs = timeout;
    for (const [key, value] of Object.entries(settings)) await app.setting(key, value);
    // The jobs look at every order, so each test starts with none.
    await app.erase('orders');
  });
  afterAll(() => sandbox.close());
  return shop;
}

export const UNTOUCHED = { status: 'pending', payments: [], periods: 0 };
export const PAID_ONCE = {
  status: 'paid',
  payments: [{ status: 'applied', amount: 99_000 }],
  periods: 1,
};
export const inReview = (issue: string) => ({
  payments: [{ status: 'review', issue }],
  periods: 0,
});
