import { expect, type Page } from '@playwright/test';
import { cutOff } from './support/connection';
import { expectQuestion, expectSaved, option, sit } from './support/exam-taking';
import { signIn, test } from './support/fixtures';
import { button } from './support/study';

/**
 * While `old`, a page that loads is of a version which the server has left behind: it starts from
 * a script of another name, and the `gone` files are not found.
 */
async function outdate(page: Page, gone: string) {
  const tab = { old: true, loads: 0, answer: Promise.resolve() };
  await page.route('**/*', async (route, request) => {
    if (!request.isNavigationRequest()) return route.fallback();
    tab.loads += 1;
    if (!tab.old) return route.fallback();
    const response = await route.fetch();
    const body = (await response.text()).replace(/(<script[^>]* src="[^"]+)/, '$1.old');
    await route.fulfill({ response, body });
  });
  await page.route('**/*.js.old', (route, request) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `import '${request.url().slice(0, -4)}'`,
    }),
  );
  await page.route(gone, async (route) => {
    if (!tab.old) return route.fallback();
    await tab.answer;
    await route.fulfill({ status: 404 });
  });
  return tab;
}

/** Resolves once the tab has asked which version the server has, and has had its turn to act. */
async function versionCheck(page: Page, address: string) {
  const response = await page.waitForResponse(
    (one) => one.request().resourceType() === 'fetch' && new URL(one.url()).pathname === address,
  );
  await response.finished();
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
}

test('a learner’s old tab reloads once, and keeps an answer that was not sent', async ({
  page,
  school,
}) => {
  const { stored } = await sit(page, school);
  const exam = page.url();
  const reconnect = await cutOff(page, '/answers/');
  await option(page, 2).click();
  const tab = await outdate(page, '**/assets/groups-page-*');
  await page.goto('/services');

  // Even if what it reloads is still the old version.
  const reloaded = page.waitForEvent('load');
  await page.getByRole('link', { name: 'Vocabulary' }).click();
  await reloaded;
  await page.getByRole('link', { name: 'Go home' }).waitFor();
  await expect(page).toHaveURL('/vocabulary-groups');
  await Promise.all([
    versionCheck(page, '/'),
    page.evaluate(() => dispatchEvent(new Event('vite:preloadError'))),
  ]);
  expect(tab.loads).toBe(2);

  await page.unrouteAll();
  await reconnect();
  await page.goto(exam);
  await expectQuestion(page, 1);
  await expectSaved(page);
  expect(Object.keys((await stored()).answers)).toHaveLength(1);
});

test('the console’s old tab reloads, but not over a form that has been typed in', async ({
  page,
  school,
}) => {
  await signIn(page, await school.account('teacher'));
  const tab = await outdate(page, '**/assets/article-input-*.js');
  let release: () => void;
  async function openForm() {
    tab.answer = new Promise((resolve) => (release = resolve));
    await page.goto('/managerment/create/blog?lng=en');
    await expect(page.getByLabel('Title')).toBeVisible();
  }

  await openForm();
  await page.getByLabel('Title').fill('Not saved yet');
  release();
  await versionCheck(page, '/managerment/');
  await expect(button(page, 'Try again')).toBeVisible();
  await expect(page.getByLabel('Title')).toHaveValue('Not saved yet');
  expect(tab.loads).toBe(1);

  page.once('dialog', (dialog) => dialog.accept());
  const asked = page.waitForRequest('**/assets/article-input-*.js');
  await openForm();
  await asked;
  tab.old = false;
  release();
  await expect(button(page, 'Bold')).toBeVisible();
  expect(tab.loads).toBe(3);
});
