import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const PROGRAM = `
  import { createLog } from './log.ts';
  const log = createLog({ firstAdmin: {} });
  log.info('first');
  log.error('second');
  log.info('last');
  process.exit(0);`;

test('off a terminal, lines keep their order and outlast an exit', async () => {
  const { stderr } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', '--input-type', 'module', '--eval', PROGRAM],
    { cwd: import.meta.dirname },
  );
  expect(stderr.match(/(?<="msg":")\w+/g)).toEqual(['first', 'second', 'last']);
});
