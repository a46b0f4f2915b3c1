import type { Page } from '@playwright/test';

/** As over plain HTTP or in a chat app. Whatever is then copied becomes the page's title. */
export const removeClipboard = (page: Page) =>
  page.evaluate(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    addEventListener('copy', (event) => (document.title = event.clipboardData!.getData('text')));
  });
