import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { newDatabaseUri } from '@hangil/api/testing/test-app';
import { MAX_IMPORT_BYTES } from '@hangil/shared/vocabulary/import';
import { afterAll, expect, it } from 'vitest';
import { newDataDirectory, runHangil } from '../testing/hangil-process';

const [files, DATA_DIR] = [newDataDirectory(), newDataDirectory()];
afterAll(() => [files, DATA_DIR].forEach((directory) => rmSync(directory, { recursive: true })));

function importFile(content: string | Buffer, flags: string[], environment = {}, kind = 'words') {
  writeFileSync(path.join(files, 'Nature.csv'), content);
  return runHangil(['import', kind, 'Nature.csv', ...flags], {
    DATA_DIR,
    CWD: files,
    ...environment,
  });
}

it('prints the report alone on a dry run, and opens no database', async () => {
  const flags = ['--dry-run', '--json', '--columns', 'word,ignore,meaning.en'];
  const { status, stdout } = await importFile('산,núi,hill\n강,sông,', flags);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    rows: [{ line: 1, word: '산', meanings: { en: 'hill' } }],
    problems: [{ line: 2, code: 'missing_meaning' }],
  });
  expect(readdirSync(DATA_DIR)).toEqual([]);
});

it('reads grammar too', async () => {
  const file = '문법,의미,예문\n-고,and,먹고 자요.\n-지만,but,';
  const { status, stdout } = await importFile(file, ['--dry-run'], {}, 'grammar');
  expect(status).toBe(0);
  expect(stdout).toContain('line 3: “-지만” has no example.');
  expect(stdout).toContain('Group "Nature": 1 point(s)');
  expect(readdirSync(DATA_DIR)).toEqual([]);
});

it('fills a group, and updates it the next time', async () => {
  const environment = { MONGODB_URI: newDatabaseUri(), DATA_DIR: files };
  const first = await importFile('산,núi\n강,sông', ['--group', 'Outdoors', '--json'], environment);
  expect(JSON.parse(first.stdout)).toMatchObject({ created: 2, groups: [{ name: 'Outdoors' }] });

  const second = await importFile(
    '산,ngọn núi\n강,sông\n숲,',
    ['--group', 'Outdoors'],
    environment,
  );
  expect(second.status).toBe(0);
  expect(second.stdout).toContain('line 3: “숲” has no meaning.');
  expect(second.stdout).toContain('0 created, 1 updated, 1 unchanged, 1 row(s) not imported.');
});

it('fails with the refusal as JSON', async () => {
  const { status, stdout } = await importFile(Buffer.alloc(MAX_IMPORT_BYTES + 1, 'a'), [
    '--dry-run',
    '--json',
  ]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { success: false, code: 'file_too_large' },
  ]);
});

it('fails when no row can go in', async () => {
  const { status, stdout } = await importFile('word,meaning\n산,', ['--dry-run']);
  expect(status).toBe(1);
  expect(stdout).toContain('line 2: “산” has no meaning.');
});

it('names a file that is not there', async () => {
  const { status, stderr } = await runHangil(['import', 'words', 'gone.csv', '--dry-run'], {
    DATA_DIR,
  });
  expect(status).toBe(1);
  expect(stderr).toContain('gone.csv cannot be imported: there is no such file.');
});
