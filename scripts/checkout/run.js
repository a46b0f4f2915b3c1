import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs npm in the project's root, and says whether it succeeded.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function npm(args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  return spawnSync('npm', args, { cwd: root, stdio: 'inherit', shell, ...options }).status === 0;
}
