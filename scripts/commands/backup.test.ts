import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Double, Long } from 'mongodb';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { newDatabaseUri } from '../../api/src/testing/test-app';
import { ADMIN } from '../testing/hangil-process';
import {
  addGroup,
  expectRefusal,
  groupNames,
  installation,
  openClient,
} from '../testing/installation';

/** Every document, with each value's exact type, and every index. Jobs run by themselves. */
async function contentsOf(uri: string) {
  const contents: Record<string, object> = {};
  for (const collection of await (await openClient(uri)).db().collections()) {
    if (['schedules', 'jobstates', 'jobruns', 'rankings'].includes(collection.collectionName))
      continue;
    contents[collection.collectionName] = {
      documents: await collection.find({}, { promoteValues: false, sort: '_id' }).toArray(),
      indexes: Object.fromEntries((await collection.indexes()).map((one) => [one.name, one])),
    };
  }
  return contents;
}

describe('backup and restore', () => {
  it('move a running school, with its media, to another database exactly', async () => {
    const [from, to] = [newDatabaseUri(), newDatabaseUri()];
    const school = installation({ MONGODB_URI: from });
    const server = await school.start();
    const { token } = await server.call('POST /auth/login', ADMIN);
    const create = { width: 8, height: 8, channels: 3, background: 'teal' } as const;
    const body = new FormData();
    body.set('file', new Blob([await sharp({ create }).png().toBuffer()]), 'teal.png');
    const headers = { Authorization: `Bearer ${token}` };
    const upload = await fetch(`${server.url}/api/admin/media`, { method: 'POST', headers, body });
    const { url } = await upload.json();
    const picture = await (await fetch(server.url + url)).arrayBuffer();
    const numbers = {
      big: Long.fromString('9007199254740993'),
      whole: new Double(2),
      text: '가\n',
    };
    const many = Array.from({ length: 450 }, () => ({ ...numbers }));
    await (await openClient(from)).db().collection('numbers').insertMany(many);

    const backup = await school.run(['backup', 'school.gz'], { CWD: school.directory });
    expect(backup).toMatchObject({ status: 0, stderr: '' });
    expect(statSync(school.file('school.gz')).mode & 0o777).toBe(0o600);
    const moved = { MONGODB_URI: to };
    expect((await school.run(['restore', school.file('school.gz')], moved, 'yes\n')).status).toBe(
      0,
    );

    expect(await contentsOf(to)).toEqual(await contentsOf(from));
    const served = await fetch((await school.start(moved)).url + url);
    expect(served.headers.get('Content-Type')).toMatch(/^image/);
    expect(Buffer.from(await served.arrayBuffer())).toEqual(Buffer.from(picture));
  });

  it('work on the embedded database, stopped or running, and a restore can be undone', async () => {
    const school = installation();
    await school.run(['seed']);
    expect((await school.run(['backup', school.file('early.gz')])).status).toBe(0);
    const server = await school.start();
    await addGroup(server, 'Later');

    const restored = await school.run(['restore', school.file('early.gz'), '--yes']);
    expect(await groupNames(server)).toEqual([]);
    await school.run(['restore', restored.stdout.match(/held is in (.+)/)![1], '--yes']);
    expect(await groupNames(server)).toEqual(['Later']);
  });

  it('change nothing for a bad archive, a bad path or a no', async () => {
    const MONGODB_URI = newDatabaseUri();
    const school = installation({ MONGODB_URI });
    await school.run(['seed']);
    await school.run(['backup', school.file('good')]);
    const before = await contentsOf(MONGODB_URI);
    const good = readFileSync(school.file('good'));
    const text = gunzipSync(good).toString();

    for (const [bytes, advice] of [
      [good.subarray(0, -4), /not a whole Hangil backup/],
      [gzipSync('word,meaning\n'), /wrong content/],
      [gzipSync(text.replace(/"format":\d+/, '"format":99')), /format 99.*newer Hangil/],
    ] as const) {
      writeFileSync(school.file('bad'), bytes);
      expectRefusal(await school.run(['restore', school.file('bad'), '--yes']), advice);
    }
    // Well formed, so this one fails only while it is loaded.
    writeFileSync(
      school.file('bad'),
      gzipSync(text + text.match(/.*"document".*\n/)![0].repeat(2)),
    );
    expect((await school.run(['restore', school.file('bad'), '--yes'])).status).toBe(1);
    expectRefusal(await school.run(['restore', school.file('absent')]), /does not exist/);
    expect((await school.run(['restore', school.file('good')], {}, 'no\n')).status).toBe(1);
    expectRefusal(await school.run(['backup', school.file('backups')]), /cannot be written/);
    expectRefusal(await school.run(['backup', school.file('no/folder')]), /cannot be written/);

    expect(await contentsOf(MONGODB_URI)).toEqual(before);
    expect(readdirSync(school.directory).join()).not.toContain('partial');
  });
});
