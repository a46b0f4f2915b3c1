import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newDatabaseUri } from '../../api/src/testing/test-app';
import { addGroup, expectRefusal, groupNames, installation } from '../testing/installation';

// What an archive holds, and each way in which one is refused, is tested beside the API's code.
test('restore checks, warns, asks and can be undone, and a stopped school moves to another database', async () => {
  const school = installation();
  const server = await school.start();
  await addGroup(server, 'Earlier');
  const backup = await school.run(['backup', 'early.gz'], { CWD: school.directory });
  expect(backup).toMatchObject({ status: 0, stderr: '' });
  expect(backup.stdout).toContain(school.file('app-secret'));
  await addGroup(server, 'Later');

  writeFileSync(school.file('notes.txt'), 'Mine');
  expectRefusal(await school.run(['backup', school.file('notes.txt')]), /not a Hangil backup/);
  expect(school.read('notes.txt')).toBe('Mine');

  const early = school.file('early.gz');
  writeFileSync(school.file('cut.gz'), readFileSync(early).subarray(0, -4));
  expectRefusal(await school.run(['restore', school.file('cut.gz'), '--yes']), /not a whole/);
  const declined = await school.run(['restore', early], { APP_SECRET: 'x'.repeat(32) }, 'no\n');
  expect(declined.stderr).toMatch(/another APP_SECRET[^]*Type "yes"[^]*Nothing was changed/);
  expect(declined.stderr).toContain(`in ${school.directory}, after a backup`);
  expect(declined.status).toBe(1);
  expect(await groupNames(server)).toEqual(['Earlier', 'Later']);

  const elsewhere = installation();
  expect((await elsewhere.run(['restore', early], {}, 'no\n')).stderr).toMatch(
    /another APP_SECRET/,
  );
  expect(readdirSync(elsewhere.directory)).toEqual([]);

  const restored = await school.run(['restore', early], {}, 'yes\n');
  expect(restored).toMatchObject({ status: 0, stderr: expect.not.stringContaining('APP_SECRET') });
  expect(await groupNames(server)).toEqual(['Earlier']);
  await school.run(['restore', restored.stdout.match(/held is in (.+)/)![1], '--yes']);
  expect(await groupNames(server)).toEqual(['Earlier', 'Later']);

  await server.stop();
  const stopped = (await school.run(['backup'])).stdout.match(/records to (.+)/)![1];
  const listed = (await school.run(['restore'])).stderr.match(/(?<=^ {2}).+/gm);
  const replaced = expect.stringContaining('before-restore');
  expect(listed).toEqual([stopped, replaced, replaced]);
  const outside = { MONGODB_URI: newDatabaseUri() };
  const moved = await school.run(['restore', stopped, '--yes'], outside);
  expect(moved.status).toBe(0);
  expect(await groupNames(await school.start(outside))).toEqual(['Earlier', 'Later']);
});

test('backup refuses a folder or a database that holds no school', async () => {
  const school = installation();
  expectRefusal(await school.run(['backup']), /no school to back up.*DATA_DIR/);
  expect(readdirSync(school.directory)).toEqual([]);
  const empty = await school.run(['backup'], { MONGODB_URI: newDatabaseUri() });
  expectRefusal(empty, /no school to back up in the database at MONGODB_URI/);
});
