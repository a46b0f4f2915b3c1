import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findMongod } from '../../api/src/platform/database/embedded/binary';
import { newDatabaseUri } from '../../api/src/testing/test-app';
import { ADMIN } from '../testing/hangil-process';
import {
  addGroup,
  expectRefusal,
  groupNames,
  installation,
  occupyPort,
  openClient,
  PATIENTLY,
  signedIn,
} from '../testing/installation';
import packages from '../seed/content/packages.json';

describe('the first start', () => {
  it('prints a generated password once, and the addresses every time', async () => {
    const school = installation({
      MONGODB_URI: newDatabaseUri(),
      ADMIN_EMAIL: undefined,
      ADMIN_PASSWORD: undefined,
    });
    const first = await school.start();
    const password = first.output.stdout.match(/Password: (\S+)/)![1];
    expect(first.output.stdout).toContain(`${first.url}/managerment`);
    await first.stop();

    const second = await school.start();
    expect(second.output.stdout).not.toMatch(/password/i);
    const { user } = await second.call('POST /auth/login', {
      email: 'admin@example.com',
      password,
    });
    expect(user.role).toBe('superAdmin');
  });

  it('reads .env, even as Notepad saves it, and lets the environment win', async () => {
    const school = installation({ MONGODB_URI: newDatabaseUri(), ADMIN_EMAIL: undefined });
    writeFileSync(
      school.file('.env'),
      '\uFEFFADMIN_EMAIL=file@example.com\r\nADMIN_PASSWORD="From-the-file1"\r\nSMTP_URL=\r\n',
    );
    const server = await school.start({ CWD: school.directory, ADMIN_PASSWORD: 'Set-outside1' });
    const login = { email: 'file@example.com', password: 'Set-outside1' };
    expect((await server.call('POST /auth/login', login)).user.role).toBe('superAdmin');
    expect(server.output.stdout).not.toContain('Set-outside1');
  });
});

it('stops, with its database, when npm start is told to', async () => {
  const school = installation();
  const { PATH, HOME, XDG_CACHE_HOME, MONGOD_BIN } = process.env;
  // Empty, so that they win over the developer's .env.
  const unset = { MONGODB_URI: '', SMTP_URL: '', HOST: '' };
  const npm = spawn('npm', ['start', '--ignore-scripts', '--no-update-notifier'], {
    env: {
      PATH,
      HOME,
      XDG_CACHE_HOME,
      MONGOD_BIN,
      ...unset,
      PORT: '0',
      DATA_DIR: school.directory,
    },
  });
  let output = '';
  npm.stdout.on('data', (text) => (output += text));
  await expect.poll(() => output, PATIENTLY).toContain('Hangil is running');
  npm.kill();
  // The server shares npm's output, which closes only when it has gone too.
  await once(npm, 'close');
  expect(school.processes('--dbpath')).toEqual([]);
});

describe('an outside database', () => {
  it('is shared by two servers that start together, and seeded once', async () => {
    const school = installation({ MONGODB_URI: newDatabaseUri() });
    const [one, other] = await Promise.all([school.start(), school.start()]);
    await addGroup(one, 'Shared');
    expect(await groupNames(other)).toEqual(['Shared']);
    expect(await (await signedIn(one))('GET /admin/packages')).toHaveLength(packages.length);
    expect(`${one.output.stdout}${other.output.stdout}`.match(/The first admin/g)).toHaveLength(1);
    expect(existsSync(school.file('database'))).toBe(false);

    // Neither keeps what was withdrawn, or a login that was ended, at the other.
    const api = await signedIn(one);
    const [{ id }] = await api('GET /admin/packages?filter={"type":"monthly"}');
    for (const onSale of [true, false, true]) {
      await api(`PUT /admin/packages/${id}`, { onSale });
      expect(JSON.stringify(await other.call('GET /packages')).includes(id)).toBe(onSale);
    }
    const { token } = await one.call('POST /auth/login', ADMIN);
    await other.call('GET /profile', undefined, token);
    await fetch(`${one.url}/api/auth/logout`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
    });
    await expect(other.call('GET /profile', undefined, token)).rejects.toThrow('401');
  });

  it('is refused, and left alone, when its data is newer than the server', async () => {
    const MONGODB_URI = newDatabaseUri();
    const db = (await openClient(MONGODB_URI)).db();
    await db.collection('dataformat').insertOne({ _id: 'format' as never, version: 99 });
    expectRefusal(await installation({ MONGODB_URI }).run(['start']), /99 .*newer Hangil/);
    expect((await db.collections()).map((one) => one.collectionName)).toEqual(['dataformat']);
  });

  it('is refused when nothing answers, without repeating its password', async () => {
    const MONGODB_URI = `mongodb://me:hunter2@127.0.0.1:${await occupyPort()}/hangil`;
    const result = await installation({ MONGODB_URI }).run(['start']);
    expectRefusal(result, /did not answer.*MONGODB_URI/);
    expect(result.stderr).not.toContain('hunter2');
  });

  it.each([
    ['a wrong password', '//hangil:wrong@'],
    ['no login', '//'],
  ])('is refused with %s', async (_, login) => {
    const MONGODB_URI = newDatabaseUri().replace(/\/\/.*@/, login);
    expectRefusal(await installation({ MONGODB_URI }).run(['start']), /[Aa]uth.*MONGODB_URI/);
  });

  it('is refused when it is standalone', async () => {
    const school = installation();
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), 'close');
    const named = process.env.MONGOD_BIN;
    const { path } = await findMongod({ named, dataSeries: undefined, print: console.warn });
    const flags = [`--dbpath=${school.directory}`, `--port=${port}`, '--nounixsocket'];
    const mongod = spawn(path, [...flags, '--bind_ip=127.0.0.1']);
    onTestFinished(async () => {
      if (mongod.kill('SIGKILL')) await once(mongod, 'close');
    });
    let log = '';
    mongod.stdout.on('data', (text) => (log += text));
    await expect.poll(() => log, PATIENTLY).toContain('Waiting for connections');

    const result = await school.run(['start'], { MONGODB_URI: `mongodb://127.0.0.1:${port}` });
    expectRefusal(result, /standalone.*--replSet/);
  });
});

describe('a start that cannot work', () => {
  it('names a busy port before it makes a database', async () => {
    const [school, PORT] = [installation(), await occupyPort()];
    expectRefusal(await school.run(['start'], { PORT }), RegExp(`Port ${PORT} is in use.*PORT`));
    expect(existsSync(school.file('database'))).toBe(false);
  });

  it.each([
    ['PORT', '70000'],
    ['ADMIN_PASSWORD', 'hunter2'],
    ['MONGODB_URI', 'postgres://me:hunter2@127.0.0.1'],
    ['MONGOD_BIN', '/no/such/mongod'],
  ])('names a bad %s', async (name, value) => {
    const result = await installation().run(['start'], { [name]: value });
    expectRefusal(result, RegExp(`^${name} .*or unset it`));
    expect(result.stderr).not.toContain('hunter2');
  });

  it('names a DATA_DIR that is a file, and passes over a .env that is a folder', async () => {
    const school = installation();
    writeFileSync(school.file('taken'), '');
    mkdirSync(school.file('.env'));
    const result = await school.run(['start'], {
      DATA_DIR: school.file('taken'),
      CWD: school.directory,
    });
    expectRefusal(result, /taken.*DATA_DIR/);
  });
});
