import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { addGroup, expectRefusal, groupNames, installation } from '../testing/installation';

// What an archive holds, and each way in which one is refused, is tested beside the API's code.
test('backup and restore work beside a running server, and restore checks, warns and asks first', async () => {
  const school = installation();
  const server = await school.start();
  await addGroup(server, 'Earlier');
  const backup = await school.run(['backup', 'early.gz'], { CWD: school.directory });
  expect(backup).toMatchObject({ status: 0, stderr: '' });
  await addGroup(server, 'Later');

  const early = school.file('early.gz');
  writeFileSync(school.file('cut.gz'), readFileSync(early).subarray(0, -4));
  expectRefusal(await school.run(['restore', school.file('cut.gz'), '--yes']), /not a whole/);
  const declined = await school.run(['restore', early], { APP_SECRET: 'x'.repeat(32) }, 'no\n');
  expect(declined.stderr).toMatch(/another APP_SECRET[^]*Type "yes"[^]*Nothing was changed/);
  expect(declined.status).toBe(1);
  expect(await groupNames(server)).toEqual(['Earlier', 'Later']);

  const restored = await school.run(['restore', early], {}, 'yes\n');
  expect(restored).toMatchObject({ status: 0, stderr: expect.not.stringContaining('APP_SECRET') });
  expect(await groupNames(server)).toEqual(['Earlier']);
  const undo = readFileSync(restored.stdout.match(/held is in (.+)/)![1]);
  expect(gunzipSync(undo).includes('"name":"Later"')).toBe(true);
});
