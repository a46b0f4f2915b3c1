import { defineConfig } from '@playwright/test';
import { findQuickBrowser } from './scripts/checkout/browser.js';

const STAFF_TASKS =
  /e2e.(build|edit|handle|import|manage|mark|match|type-markup|write)[\w-]*\.spec/;

export default defineConfig({
  testDir: 'e2e',
  // Two schools side by side. Each takes its journeys in one fixed order, since they share its data.
  workers: 2,
  projects: [
    { name: 'staff', workers: 1, testMatch: STAFF_TASKS },
    { name: 'learners', workers: 1, testIgnore: STAFF_TASKS },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    locale: 'en-US',
    actionTimeout: 15_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findQuickBrowser() },
  },
});
