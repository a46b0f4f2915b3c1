import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { installation } from '../../../../../scripts/testing/installation';
import { findMongod } from './binary';
import { portOf } from './keeper-protocol';

const mongodOf = (series: string) => `echo "db version v${series}.1"`;

/** A machine with an empty PATH and cache, whose only download site is a local server. */
async function bareMachine(downloaded = mongodOf('8.0')) {
  const school = installation();
  const program = (name: string, script: string) => {
    mkdirSync(path.dirname(school.file(name)), { recursive: true });
    writeFileSync(school.file(name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return school.file(name);
  };
  program('mongodb/bin/mongod', downloaded);
  const archive = execFileSync('tar', ['-czf', '-', '-C', school.directory, 'mongodb']);
  const site = { requests: 0, checksum: createHash('md5').update(archive).digest('hex') };
  const server = createServer((req, res) => {
    site.requests += 1;
    res.end(req.url!.endsWith('.md5') ? site.checksum : archive);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const variables = {
    PATH: school.file('bin'),
    HOME: school.directory,
    XDG_CACHE_HOME: school.file('cache'),
    MONGOD_BIN: undefined,
    MONGOMS_DOWNLOAD_URL: `http://127.0.0.1:${portOf(server)}/mongodb-linux-x86_64-debian12-8.0.23.tgz`,
    MONGOMS_USE_HTTP: 'true',
  };
  for (const name of Object.keys(process.env))
    if (/proxy|^MONGOMS_/i.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
  });

  const printed: string[] = [];
  const find = (search: { named?: string; dataSeries?: string } = {}) =>
    findMongod({
      named: undefined,
      dataSeries: undefined,
      print: (t) => printed.push(t),
      ...search,
    });
  /** Installs as conda does, into the folder after -p, and notes how it was called. */
  const conda = (name: string) =>
    program(
      `bin/${name}`,
      `[ "$1" = create ] || exit 0
       echo "$@" > "$HOME/called"
       /bin/mkdir -p "$5" && /bin/cp -R "$HOME/mongodb/bin" "$5"`,
    );
  return { school, variables, site, printed, program, conda, find };
}

describe('finding mongod', () => {
  it('prefers MONGOD_BIN, then the one provided earlier, then PATH, then conda', async () => {
    const { school, site, program, conda, find } = await bareMachine();
    conda('micromamba');
    const onPath = program('bin/mongod', mongodOf('7.0'));
    expect(await find()).toEqual({ path: 'mongod', series: '7.0' });

    program('bin/mongod', mongodOf('6.0'));
    const provided = await find();
    expect(provided.path).toContain(school.file('cache/hangil'));
    expect(readFileSync(school.file('called'), 'utf8')).toContain(
      '--override-channels -c conda-forge mongodb=8.0',
    );

    program('bin/mongod', mongodOf('8.0'));
    expect(await find()).toEqual(provided);
    expect(await find({ named: onPath })).toEqual({ path: onPath, series: '8.0' });
    expect(site.requests).toBe(0);
  });

  it('opens data only with the series that wrote it', async () => {
    const { site, program, find } = await bareMachine();
    const named = program('bin/mongod', mongodOf('8.3'));
    expect((await find({ dataSeries: '8.3' })).series).toBe('8.3');
    for (const dataSeries of ['8.0', '9.0']) {
      await expect(find({ named, dataSeries })).rejects.toThrow(
        `MONGOD_BIN is MongoDB 8.3: point it at MongoDB ${dataSeries}, which wrote the data`,
      );
    }
    await expect(find({ dataSeries: '9.0' })).rejects.toThrow('written by MongoDB 9.0');
    expect(site.requests).toBe(0);
  });

  it('says why each way failed, keeps nothing of it, and succeeds on a later try', async () => {
    const { school, site, printed, program, find } = await bareMachine();
    program('bin/conda', '[ "$1" = create ] || exit 0\necho "no network" >&2; exit 1');
    const { checksum } = site;
    site.checksum = 'damaged';
    await expect(find()).rejects.toThrow(/No MongoDB 8\.0 .*install it/);
    expect(printed.join('\n')).toMatch(/with conda.*no network.*Downloading.*MD5/s);
    expect(readdirSync(school.file('cache/hangil'))).toEqual([]);

    site.checksum = checksum;
    const downloaded = await find();
    const { requests } = site;
    expect(await find()).toEqual(downloaded);
    expect(site.requests).toBe(requests);
  });

  it("runs what it downloads, and keeps the progress off a command's stdout", async () => {
    const named = process.env.MONGOD_BIN;
    const real = await findMongod({ named, dataSeries: undefined, print: () => undefined });
    const { school, variables } = await bareMachine(
      `[ "$1" = --version ] && ${mongodOf('8.0')} && exit\nPATH="${process.env.PATH}" exec "${real.path}" "$@"`,
    );
    const result = await school.run(['create-admin', 'kim@example.com'], variables);
    expect(result.stderr).toMatch(/Downloading MongoDB.*100%/s);
    expect(result.stdout).toBe(
      'kim@example.com is a super admin.\nPassword: as in ADMIN_PASSWORD\n',
    );
  });
});
