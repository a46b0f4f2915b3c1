import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { runIsolated } from './isolated';

const directory = mkdtempSync(path.join(tmpdir(), 'hangil-isolated-'));
afterAll(() => rmSync(directory, { recursive: true }));

function script(name: string, source: string) {
  const file = path.join(directory, `${name}.cjs`);
  writeFileSync(
    file,
    `const { parentPort, workerData } = require('node:worker_threads'); ${source}`,
  );
  return { path: file, execArgv: [] };
}

it.each([
  ['time', 'for (;;);', 50],
  ['memory', 'for (const all = []; ; ) all.push({ at: all.length });', 30_000],
  ['stack', '(function down() { down(); })();', 30_000],
])(
  'refuses work that runs out of %s, and goes on to the next',
  async (name, source, milliseconds) => {
    const greedy = runIsolated(script(name, source), null, { milliseconds, heapMegabytes: 16 });
    const next = runIsolated(
      script('double', 'parentPort.postMessage({ result: workerData * 2 });'),
      21,
    );
    await expect(greedy).rejects.toMatchObject({ code: 'file_too_complex' });
    expect(await next).toBe(42);
  },
);

it('does not blame the file for a fault of its own', async () => {
  await expect(runIsolated(script('faulty', 'throw new Error("fault");'), null)).rejects.toThrow(
    'fault',
  );
});
