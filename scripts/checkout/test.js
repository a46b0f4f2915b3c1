import { Command } from 'commander';
import { findBrowser } from './browser.js';
import { npm, npmAlongside } from './run.js';

new Command('npm test')
  .description(
    'check format, lint, types and unused code, then run the unit, API and browser tests',
  )
  .parse();

const CHECKS = ['format:check', 'lint', 'types', 'knip'];
const passed = await Promise.all(CHECKS.map((script) => npmAlongside(['run', script])));
const failed = CHECKS.filter((_, at) => !passed[at]);
if (failed.length > 0) console.error(`Failed: ${failed.join(', ')}.`);
if (failed.length > 0 || !npm(['run', 'test:unit'])) process.exit(1);

if (!findBrowser()) npm(['exec', '--', 'playwright', 'install', 'chromium']);
if (findBrowser()) process.exit(npm(['run', 'test:browser']) ? 0 : 1);

console.error(`
${'!'.repeat(78)}
THE BROWSER TESTS WERE SKIPPED: no Chromium could be found or fetched.
Install one (apt-get install chromium), or set CHROME_BIN, and run npm test again.
${'!'.repeat(78)}`);
process.exit(process.env.CI === 'true' ? 1 : 0);
