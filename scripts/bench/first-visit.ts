import { chromium } from '@playwright/test';
import { findQuickBrowser } from '../checkout/browser.js';
import type { Part } from './options';
import { median, printTable, progress, verdict, whole } from './report';
import { afterwards } from './rig/clean-up';
import { openSchool } from './school/school';
import { measureVisit, SCRIPT_BUDGET_BYTES, type Visit } from './visit/measure-visit';

const PHONE = {
  locale: 'vi-VN',
  viewport: { width: 360, height: 720 },
  deviceScaleFactor: 2,
  isMobile: true,
};

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

function report(visits: Visit[]): void {
  const worst = (of: (visit: Visit) => number): number => Math.max(...visits.map(of));
  const all = (of: (visit: Visit) => string[]): string[] => [...new Set(visits.flatMap(of))];
  const paints = visits.map(({ lcpMs }) => lcpMs);
  const [lcp, cls] = [median(paints), worst((visit) => visit.cls)];
  const script = worst(({ bytes }) => bytes.script);
  const languages = all((visit) => visit.languages);
  const consoleFiles = all((visit) => visit.consoleFiles).length;
  printTable(
    ['First visit', 'Measured', 'Target', 'Verdict'],
    [
      ['LCP', `${whole(lcp)} ms`, 'under 2,000 ms', verdict(lcp < 2000)],
      ['CLS', cls.toFixed(3), 'under 0.05', verdict(cls < 0.05)],
      [
        'Gzipped script',
        kilobytes(script),
        kilobytes(SCRIPT_BUDGET_BYTES),
        verdict(script <= SCRIPT_BUDGET_BYTES),
      ],
      ['Languages fetched', languages.join(', '), 'one', verdict(languages.length === 1)],
      ["The console's files", String(consoleFiles), 'none', verdict(consoleFiles === 0)],
    ],
  );
  const others = (['style', 'wording', 'font'] as const).map(
    (kind) => `${kind} ${kilobytes(worst(({ bytes }) => bytes[kind]))}`,
  );
  console.log(`LCP of each visit: ${paints.map(whole).join('; ')} ms. Also: ${others.join(', ')}.`);
}

/** A visitor opens `/` on a slow phone, once for each round. */
export const firstVisit: Part = async ({ rounds }) => {
  const { server } = await openSchool();
  const browser = await chromium.launch({
    executablePath: findQuickBrowser(),
    handleSIGINT: false,
  });
  afterwards(() => browser.close());
  const visits: Visit[] = [];
  for (let round = 1; round <= rounds; round += 1) {
    progress(`Visit ${round} of ${rounds}`);
    const page = await browser.newPage(PHONE);
    visits.push(await measureVisit(page, server.url, { slowed: true }));
    await page.close();
  }
  report(visits);
};
