import { test as base, expect, type Page } from '@playwright/test';
import { seriousFindings } from './axe';
import { openSchool, type School } from './school';

export const PHONE = { width: 360, height: 720 };

let lastFile: string | undefined;

export const test = base.extend<{ asNew: void; pageFaults: string[] }, { school: School }>({
  school: [
    async ({}, use) => {
      const school = await openSchool();
      await use(school);
      await school.close();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  /** Each file finds the school as new, whichever files this worker took before it. */
  asNew: [
    async ({ school }, use, { file }) => {
      if (lastFile && lastFile !== file) await school.rewind();
      lastFile = file;
      await use();
    },
    { auto: true },
  ],
  baseURL: ({ school }, use) => use(school.url),
  /** Any console error or uncaught exception fails the test. Empty the list to expect one. */
  pageFaults: [
    async ({ page }, use) => {
      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => {
        // Chromium itself logs every refused request, including those that a test provokes.
        if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
          faults.push(message.text());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Puts a session from `school` into the browser, as the login page would. */
export async function signIn(page: Page, session: { token: string; user: object }) {
  await page.goto('/api/health');
  await page.evaluate(({ token, user }) => {
    localStorage.setItem('token', token);
    localStorage.setItem('user', JSON.stringify(user));
  }, session);
}

async function takePictures(page: Page, directory: string) {
  const [size, time] = [page.viewportSize()!, Date.now()];
  for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
    await page.setViewportSize(viewport);
    await page.screenshot({
      path: `${directory}/${viewport.width}-${time}.png`,
      animations: 'disabled',
    });
  }
  await page.setViewportSize(size);
}

/** Axe finds nothing serious, and nothing scrolls sideways. */
export async function expectAccessible(page: Page) {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (one) => one.playState !== 'running' || one.effect?.getTiming().iterations === Infinity,
      ),
  );
  if (process.env.SCREENSHOTS) await takePictures(page, process.env.SCREENSHOTS);
  expect(await seriousFindings(page)).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}
