import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  expectRefusal,
  installation,
  occupyPort,
  PATIENTLY,
  signedIn,
} from '../testing/installation';

function schoolWithScratch() {
  const school = installation();
  mkdirSync(school.file('scratch'));
  return { school, TMPDIR: school.file('scratch') };
}

describe('demo', () => {
  it("sells a plan through the sandbox, uses nothing of the school's, and leaves nothing", async () => {
    const { school, TMPDIR } = schoolWithScratch();
    const dead = `127.0.0.1:${await occupyPort()}`;
    writeFileSync(school.file('.env'), `MONGODB_URI=mongodb://${dead}\nSMTP_URL=smtp://${dead}`);
    const variables = {
      TMPDIR,
      CWD: school.directory,
      PUBLIC_URL: `http://${dead}`,
      MOMO_API_URL: `http://${dead}`,
    };
    const demo = await school.start(variables, 'demo');

    const logins = [...demo.output.stdout.matchAll(/: (\S+@example\.com) {2}(\S+)/g)].map(
      ([, email, password]) => ({ email: email!, password: password! }),
    );
    const sessions = await Promise.all(logins.map((login) => demo.call('POST /auth/login', login)));
    expect(sessions.map(({ user }) => [user.role, user.subscription?.status])).toEqual([
      ['superAdmin', undefined],
      ['admin', undefined],
      ['teacher', undefined],
      ['student', 'active'],
      ['student', 'expired'],
    ]);

    const [admin, teacher] = [await signedIn(demo, logins[1]), await signedIn(demo, logins[2])];
    const home = await demo.call('GET /home');
    for (const [part, shown] of Object.entries(home)) expect(shown, part).not.toEqual([]);
    for (const { name } of [
      ...home.reviews.map(({ author }) => author),
      ...home.learners.map(({ member }) => member),
    ])
      expect(name).toMatch(/^Sample /);
    const [{ id: classId }] = await teacher('GET /admin/classes');
    expect((await teacher(`GET /admin/classes/${classId}/gradebook`)).items).toHaveLength(7);
    expect(new Set((await teacher('GET /admin/marking')).map(({ kind }) => kind))).toEqual(
      new Set(['essay', 'sentence']),
    );
    const orders = await admin('GET /admin/orders');
    expect(orders.filter(({ status }) => status !== 'paid')).toMatchObject([{ status: 'pending' }]);
    const { revenue, active } = await admin('GET /admin/dashboard');
    expect([revenue.total, active.total]).toEqual([6 * 99_000, 8]);

    const learner = await signedIn(demo, logins.at(-1));
    const { items } = await learner('GET /packages');
    const packageId = items.find(({ type }: { type: string }) => type === 'monthly').id;
    const order = await learner('POST /orders', { packageId, languages: ['ko'], method: 'momo' });
    const sandbox = demo.output.stdout.match(/Bank transfers +(\S+)/)![1]!;
    expect(order.payUrl).toContain(sandbox);
    const body = new URLSearchParams({ action: 'wallet' });
    await fetch(order.payUrl, { method: 'POST', body, redirect: 'manual' });
    expect((await learner(`GET /orders/${order.id}`)).status).toBe('paid');
    await expect.poll(() => demo.output.stdout, PATIENTLY).toContain(order.code);

    await demo.stop('SIGINT');
    expect(readdirSync(school.directory).sort()).toEqual(['.env', 'scratch']);
    expect(readdirSync(TMPDIR)).toEqual([]);
    expect(school.processes('', TMPDIR)).toEqual([]);
  });

  it('names a busy port, and leaves nothing', async () => {
    const { school, TMPDIR } = schoolWithScratch();
    expectRefusal(await school.run(['demo'], { TMPDIR, PORT: await occupyPort() }), /is in use/);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });
});
