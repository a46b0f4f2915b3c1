import { describe, expect, it } from 'vitest';
import { newDatabaseUri } from '../../api/src/testing/test-app';
import { addGroup, groupNames, installation, openClient, signedIn } from '../testing/installation';

describe('reset-database', () => {
  it('asks, backs up, empties and seeds, under a running server', async () => {
    const school = installation({ MONGODB_URI: newDatabaseUri() });
    const server = await school.start();
    await addGroup(server, 'Ours');
    const oldLogin = await signedIn(server);

    for (const answer of ['', 'no\n']) {
      const refused = await school.run(['reset-database'], {}, answer);
      expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
    }
    expect(await groupNames(server)).toEqual(['Ours']);

    const { stdout } = await school.run(['reset-database'], {}, 'yes\n');
    expect(await groupNames(server)).toEqual([]);
    expect((await server.call('GET /packages')).items).not.toEqual([]);
    await expect(oldLogin('GET /admin/users')).rejects.toThrow('401');
    await school.run(['restore', stdout.match(/held is in (.+)/)![1], '--yes']);
    expect(await groupNames(server)).toEqual(['Ours']);
  });

  it('with --no-seed leaves no account and nothing seeded', async () => {
    const MONGODB_URI = newDatabaseUri();
    const school = installation({ MONGODB_URI });
    const db = (await openClient(MONGODB_URI)).db();
    const counts = () =>
      Promise.all(['users', 'packages'].map((n) => db.collection(n).countDocuments()));
    await school.run(['seed']);
    expect(await counts()).not.toContain(0);
    expect((await school.run(['reset-database', '--yes', '--no-seed'])).status).toBe(0);
    expect(await counts()).toEqual([0, 0]);
    // No command uses these, and no server has run here.
    for (const name of ['schedules', 'ratelimits'])
      expect((await db.collection(name).indexes()).length, name).toBeGreaterThan(1);
  });
});
