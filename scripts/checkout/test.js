import { Command } from 'commander';
import { findBrowser } from './browser.js';
import { npmBehind, npmInFront } from './run.js';

new Command('npm test')
  .description('run the unit, API and browser tests, and check format, lint, types and unused code')
  .parse();

/** @type {string[]} */
const failed = [];

/**
 * These fill the moments in which the tests wait, and so add little to the whole.
 * @param {string[]} scripts
 */
async function check(...scripts) {
  for (const script of scripts) if (!(await npmBehind(['run', script]))) failed.push(script);
}

async function testUnits() {
  if (!(await npmInFront(['run', 'test:unit']))) failed.push('test:unit');
}

async function testInBrowser() {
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

await Promise.all([check('format:check', 'lint'), testUnits()]);
// Journeys wait more than the other tests do, so they leave more room.
await Promise.all([check('types', 'knip'), testInBrowser()]);
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(', ')}. Repeat one with "npm run NAME".`);
  process.exitCode = 1;
}
