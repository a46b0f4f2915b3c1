import { defineConfig } from '@playwright/test';
import { findQuickBrowser } from './scripts/checkout/browser.js';

const SPEAKING = 'speak-vocabulary.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  // Two schools side by side. Whichever is free takes the next file.
  workers: 2,
  // Speaking needs a browser of its own, which would otherwise put it last, with one core idle.
  projects: [
    { name: 'speaking', testMatch: SPEAKING },
    { name: 'journeys', testIgnore: SPEAKING },
  ],
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  // A shared runner can stall. A journey that needs its second try is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    locale: 'en-US',
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findQuickBrowser() },
  },
});
