import path from 'node:path';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';
import type { Page } from '@playwright/test';
import * as z from 'zod';

export const SCRIPT_BUDGET_BYTES = 230_000;

const observed = z.object({
  lcpMs: z.number(),
  cls: z.number(),
  files: z.array(z.object({ name: z.string(), encodedBodySize: z.number() })),
});

/** Every shift counts, which is stricter than the worst five seconds that CLS is defined by. */
const OBSERVER = `
  window.observed = { lcpMs: NaN, cls: 0, files: [] };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch('largest-contentful-paint', ({ startTime }) => (observed.lcpMs = startTime));
  watch('layout-shift', ({ value }) => (observed.cls += value));
  watch('resource', (entry) => observed.files.push(entry.toJSON()));`;

export interface Visit {
  lcpMs: number;
  cls: number;
  /** As sent, so gzipped where that helps. */
  bytes: Record<'script' | 'style' | 'wording' | 'font', number>;
  /** Of the translation files that were fetched. */
  languages: string[];
  consoleFiles: string[];
}

/** Opens the home page in a tab that has never seen it, and waits until all of it has arrived. */
export async function measureVisit(
  page: Page,
  url: string,
  { slowed = false } = {},
): Promise<Visit> {
  // The budget is in gzip, which is all that a browser takes over plain HTTP.
  await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' });
  const encodings = new Set<string | undefined>();
  page.on('response', (response) => encodings.add(response.headers()['content-encoding']));
  if (slowed) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 100,
      downloadThroughput: 9_000_000 / 8,
      uploadThroughput: 1_500_000 / 8,
    });
  }
  await page.addInitScript(OBSERVER);
  await page.goto(url);
  // Only the sections below the fold have such headings.
  await page.locator('main h2').first().waitFor();
  await page.waitForLoadState('networkidle');
  if (encodings.has('br'))
    throw new Error('The browser asked for Brotli, so its sizes are too low.');

  const { lcpMs, cls, files } = observed.parse(await page.evaluate('observed'));
  const addresses = files.map(({ name }) => new URL(name).pathname);
  const bytesOf = (extension: string): number =>
    files
      .filter(({ name }) => path.extname(name) === extension)
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  return {
    lcpMs,
    cls,
    bytes: {
      script: bytesOf('.js'),
      style: bytesOf('.css'),
      wording: bytesOf('.json'),
      font: bytesOf('.woff2'),
    },
    languages: [
      ...new Set(addresses.flatMap((one) => /\/(\w\w)-[^/]+\.json$/.exec(one)?.[1] ?? [])),
    ],
    consoleFiles: addresses.filter((one) => one.startsWith(CONSOLE_PATH)),
  };
}
