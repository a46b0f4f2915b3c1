import type { Page } from '@playwright/test';

function failMatchingRequests() {
  const send = window.fetch;
  window.fetch = (address, options) =>
    sessionStorage.cutOff && new Request(address).url.includes(sessionStorage.cutOff)
      ? Promise.reject(new TypeError('Failed to fetch'))
      : send(address, options);
}

/**
 * Fails this tab's requests to addresses that contain `part`, across reloads. Returns how to stop.
 * `page.route` would let one through now and then: the last try that a closing page makes.
 */
export async function cutOff(page: Page, part: string) {
  await page.addInitScript(failMatchingRequests);
  await page.evaluate(failMatchingRequests);
  await page.evaluate((part) => sessionStorage.setItem('cutOff', part), part);
  return () => page.evaluate(() => sessionStorage.removeItem('cutOff'));
}

/** For a page whose clock is hurried. The server's cannot be, and each save would set it back. */
export const reportSavesLater = (page: Page, minutes: number) =>
  page.route('**/answers/*', async (route) => {
    const response = await route.fetch();
    const saved = await response.json();
    const serverTime = new Date(Date.parse(saved.serverTime) + minutes * 60_000).toISOString();
    await route.fulfill({ response, json: { ...saved, serverTime } });
  });
