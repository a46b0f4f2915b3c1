import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @param {string} name */
const onPath = (name) =>
  (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name));

/**
 * `CHROME_BIN`, else one on PATH, else the one that Playwright downloaded.
 * @returns {string | undefined}
 */
export function findBrowser() {
  return [process.env.CHROME_BIN ?? '', ...NAMES.flatMap(onPath), chromium.executablePath()].find(
    (file) => existsSync(file),
  );
}

/**
 * The headless shell draws no window of its own and is about twice as quick, but has no microphone.
 * @returns {string | undefined}
 */
export function findQuickBrowser() {
  const shells = process.env.CHROME_BIN ? [] : onPath('chromium-headless-shell');
  return shells.find((file) => existsSync(file)) ?? findBrowser();
}
