import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/checkout/browser.js';

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    locale: 'en-US',
    actionTimeout: 15_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: ['--use-fake-device-for-media-stream'] },
  },
});
