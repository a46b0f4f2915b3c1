import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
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
 * Like `npm`, but lets other work go on meanwhile.
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
export async function npmInFront(args) {
  const [status] = await once(spawn('npm', args, { cwd: root, stdio: 'inherit', shell }), 'close');
  return status === 0;
}

/**
 * Runs npm on the processor time that other work leaves. Its output is printed whole when it ends.
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
export async function npmBehind(args) {
  // The linter and the type checker are Go programs, which this lets spend memory to save time.
  const env = { GOGC: '400', ...process.env };
  const child = spawn('npm', args, { cwd: root, env, stdio: ['ignore', 'pipe', 'pipe'], shell });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (part) => output.push(part));
  const [status] = await once(child, 'close');
  process.stdout.write(Buffer.concat(output));
  return status === 0;
}
