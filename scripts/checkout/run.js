import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
// On Windows npm is a batch file, which only a shell can start.
const shell = process.platform === 'win32';

/**
 * Runs npm in the project's root, and says whether it succeeded.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function npm(args, options) {
  return spawnSync('npm', args, { cwd: root, stdio: 'inherit', shell, ...options }).status === 0;
}

/**
 * Like `npm`, for work that runs beside other work. Its output is printed whole when it ends.
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
export function npmAlongside(args) {
  const child = spawn('npm', args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'], shell });
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (part) => output.push(part));
  return new Promise((resolve) => {
    child.on('close', (status) =>
      process.stdout.write(Buffer.concat(output), () => resolve(status === 0)),
    );
  });
}
