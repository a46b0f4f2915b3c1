import { Command } from 'commander';
import { findBrowser } from './browser.js';
import { npmBehind, npmInFront } from './run.js';

new Command('npm test')
  .description('run the unit, API and browser tests, and check format, lint, types and unused code')
  .parse();

const CHECKS = ['lint', 'types', 'knip', 'format:check'];
/** @type {string[]} */
const failed = [];

/** These fill the moments in which the tests wait, and so add little to the whole. */
async function check() {
  for (const script of CHECKS) if (!(await npmBehind(['run', script]))) failed.push(script);
}

async function test() {
  if (!(await npmInFront(['run', 'test:unit']))) failed.push('test:unit');
  if (failed.length > 0) return;

  if (!findBrowser()) await npmInFront(['exec', '--', 'playwright', 'install', 'chromium']);
  if (findBrowser()) {
    if (!(await npmInFront(['run', 'test:browser']))) failed.push('test:browser');
    return;
  }
  console.error(`
${'!'.repeat(78)}
THE BROWSER TESTS WERE SKIPPED: no Chromium could be found or fetched.
Install one (apt-get install chromium), or set CHROME_BIN, and run npm test again.
${'!'.repeat(78)}`);
  if (process.env.CI === 'true') failed.push('test:browser');
}

await Promise.all([check(), test()]);
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(', ')}. Repeat one with "npm run NAME".`);
  process.exitCode = 1;
}
