// Installs and builds whatever is out of date: `ready.js [--prepare] [part...]`, by default every
// part. Plain JavaScript, since it runs before anything is installed. It speaks on stderr only.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { precompress } from './precompress.js';
import { npm, root } from './run.js';

/** @type {Record<string, string[]>} Each folder of dist/, with the workspaces it is built from. */
const PARTS = {
  server: ['api', 'scripts', 'shared'],
  learner: ['learner', 'shared'],
  admin: ['admin', 'shared'],
};

/** @param {string[]} args */
function mustRun(args) {
  if (npm(args, { stdio: ['ignore', 2, 2], env: { ...process.env, NODE_ENV: 'production' } }))
    return;
  console.error(`"npm ${args.join(' ')}" failed: mend the cause shown above, then try again.`);
  process.exit(1);
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  const location = path.join(root, file);
  return existsSync(location) ? JSON.parse(readFileSync(location, 'utf8')).packages : {};
}

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([name, { version, optional }]) =>
      name === '' || optional || (name in installed && installed[name]?.version === version),
  );
}

/**
 * @param {string} directory
 * @returns {string[]}
 */
function sourcesIn(directory) {
  return readdirSync(path.join(root, directory), { withFileTypes: true })
    .filter(({ name }) => !/^(node_modules|testing|fixtures)$|\.test\./.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(`${directory}/${entry.name}`) : `${directory}/${entry.name}`,
    );
}

/** @param {string} part */
async function build(part) {
  const workspaces = PARTS[part] ?? [];
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...workspaces.flatMap(sourcesIn)]) {
    hash.update(file).update(readFileSync(path.join(root, file)));
  }
  const sources = hash.digest('hex');
  const stamp = path.join(root, 'dist', part, '.built-from');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
  console.error(`Building the ${part}...`);
  mustRun([
    'exec',
    '--global=false',
    '--',
    'vite',
    'build',
    workspaces[0] ?? '',
    '--logLevel',
    'warn',
  ]);
  if (part !== 'server') await precompress(path.join(root, 'dist', part, 'assets'));
  writeFileSync(stamp, sources);
}

const words = process.argv.slice(2);
// As `prepare`, this runs inside an install, which must be left alone if it brought the tools.
const installed = words.includes('--prepare')
  ? existsSync(path.join(root, 'node_modules/vite'))
  : isInstalled();
if (!installed) {
  console.error('Installing packages...');
  mustRun([
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--global=false',
    '--prefix',
    '.',
    '--no-audit',
    '--no-fund',
  ]);
}
const named = words.filter((word) => word in PARTS);
for (const part of named.length > 0 ? named : Object.keys(PARTS)) await build(part);
