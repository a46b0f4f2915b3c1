import { Command } from 'commander';
import { findBrowser } from './browser.js';
import { npm } from './run.js';

new Command('npm test')
  .description(
    'check format, lint, types and unused code, then run the unit, API and browser tests',
  )
  .parse();

for (const script of ['format:check', 'lint', 'types', 'knip', 'test:unit']) {
  if (!npm(['run', script])) process.exit(1);
}

if (!findBrowser()) npm(['exec', '--', 'playwright', 'install', 'chromium']);
if (findBrowser()) process.exit(npm(['run', 'test:browser']) ? 0 : 1);

console.error(`
${'!'.repeat(78)}
THE BROWSER TESTS WERE SKIPPED: no Chromium could be found or fetched.
Install one (apt-get install chromium), or set CHROME_BIN, and run npm test again.
${'!'.repeat(78)}`);
process.exit(process.env.CI === 'true' ? 1 : 0);
