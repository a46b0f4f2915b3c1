import { chmodSync, cpSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  addGroup,
  expectRefusal,
  groupNames,
  installation,
  occupyPort,
  openClient,
  PATIENTLY,
} from '../../../../../scripts/testing/installation';

const MONGOD = '--dbpath';

describe('the embedded database', () => {
  it('keeps its data and leaves no process, through a stop, kill -9 and a lost port', async () => {
    const school = installation();
    let server = await school.start();
    await addGroup(server, 'Before the stop');
    expect(school.processes(MONGOD)).toHaveLength(1);
    await server.stop();
    expect(school.processes(MONGOD)).toEqual([]);

    const oldPort = await occupyPort(Number(school.read('database/port')));
    server = await school.start();
    expect(school.read('database/port')).not.toBe(oldPort);
    await addGroup(server, 'Before the kill');
    await server.stop('SIGKILL');

    server = await school.start();
    expect(await groupNames(server)).toEqual(['Before the stop', 'Before the kill']);
    await server.stop('SIGKILL');
    await expect.poll(() => school.processes(), PATIENTLY).toEqual([]);
  });

  it('comes back under a running server when mongod or its keeper is killed', async () => {
    const school = installation();
    const server = await school.start();
    const names: string[] = [];
    for (const victim of [MONGOD, 'keeper']) {
      names.push((await addGroup(server, `Before ${victim} died`)).name);
      const [mongod] = school.processes(MONGOD);
      const log = school.read('database/mongod.log');
      process.kill(school.processes(victim)[0], 'SIGKILL');
      await expect.poll(() => school.processes(MONGOD), PATIENTLY).not.toContain(mongod);
      await expect.poll(() => groupNames(server), PATIENTLY).toEqual(names);
      expect(school.read('database/mongod.previous.log')).toContain(log);
    }
    await server.stop();
    expect(school.processes(MONGOD)).toEqual([]);
  });

  it('keeps its data when everything is killed at once, as by a power cut', async () => {
    const school = installation();
    const server = await school.start();
    await addGroup(server, 'Acknowledged');
    const others = school.processes();
    const stopped = server.stop('SIGKILL');
    for (const pid of others) process.kill(pid, 'SIGKILL');
    await stopped;
    expect(await groupNames(await school.start())).toEqual(['Acknowledged']);
  });

  it('is private: loopback only, a login needed, and secrets that only the owner reads', async () => {
    const school = installation();
    await school.start();
    const admin = (await openClient(school.uri())).db('admin');
    const { parsed } = await admin.command({ getCmdLineOpts: 1 });
    expect(parsed.net).toMatchObject({ bindIp: '127.0.0.1', unixDomainSocket: { enabled: false } });
    expect(school.read('database/mongodb-series')).toBe(
      (await admin.command({ buildInfo: 1 })).versionArray.slice(0, 2).join('.'),
    );

    const stranger = await openClient(school.uri().replace(/\/\/.*@/, '//'));
    await expect(stranger.db().collection('users').findOne()).rejects.toThrow(/authentication/);
    const modeOf = (name: string) => statSync(school.file(name)).mode & 0o777;
    expect(
      ['database', 'database/password', 'database/replica-set-key', 'app-secret'].map(modeOf),
    ).toEqual([0o700, 0o600, 0o600, 0o600]);
  });

  it('runs a copy of its folder side by side, as a database of its own', async () => {
    const [original, copy] = [installation(), installation()];
    expect((await original.run(['seed'])).status).toBe(0);
    cpSync(original.directory, copy.directory, { recursive: true });
    const one = await original.start();
    // As in a copy that was taken while the original ran, by a tool that keeps no permissions.
    cpSync(original.file('database/keeper-port'), copy.file('database/keeper-port'));
    chmodSync(copy.file('database/replica-set-key'), 0o644);

    const other = await copy.start();
    await addGroup(other, 'In the copy');
    expect(await groupNames(other)).toEqual(['In the copy']);
    expect(await groupNames(one)).toEqual([]);
  });

  it('is made once for commands that start together, and says what to do about its files', async () => {
    const school = installation();
    const results = await Promise.all([school.run(['seed']), school.run(['seed'])]);
    expect(results).toMatchObject([{ status: 0 }, { status: 0 }]);
    await expect.poll(() => school.processes(), PATIENTLY).toEqual([]);

    writeFileSync(school.file('database/password'), 'another');
    expectRefusal(await school.run(['start']), /database\/password.*put that file back/);
    writeFileSync(school.file('database/mongodb-series'), '99.0');
    expectRefusal(await school.run(['start']), /MongoDB 99\.0/);
    await expect.poll(() => school.processes(), PATIENTLY).toEqual([]);
  });
});
