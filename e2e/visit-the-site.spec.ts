import { expect } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { button } from './support/study';

const SETTINGS = '**/api/system-settings';

test("a visitor sees the school's name, contact and colours", async ({ page, school }) => {
  const set = (key: string, value: unknown) => school.api(`PUT /system-settings/${key}`, { value });
  await set('contact_info', {
    systemName: '<b>Seoul</b> Corner',
    phone: '0901234567',
    email: 'hi@example.com',
  });
  await set('system_config', {
    primaryColor: '#ffe020',
    secondaryColor: '#000000',
    favicon: '/favicon.svg?2',
  });
  await page.goto('/');
  await expect(page).toHaveTitle('<b>Seoul</b> Corner');
  await expect(page.locator('link[rel="icon"]')).toHaveAttribute('href', '/favicon.svg?2');
  await expect(page.getByRole('link', { name: '(+84) 090-123-4567' })).toHaveAttribute(
    'href',
    'tel:+84901234567',
  );
  const start = page.getByRole('link', { name: 'Start your free week' });
  await expect(start).toHaveCSS('background-color', 'rgb(255, 224, 32)');
  await start.hover();
  await expect(start).toHaveCSS('background-color', 'rgb(215, 184, 0)');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
    await expectAccessible(page);
  }

  await set('contact_info', {});
  await page.reload();
  await expect(page).toHaveTitle('Learn English');
  await set('contact_info', { systemName: 'Hangil' });
  await set('system_config', {});
});

test('a visitor on a phone moves about by the menu and the tab bar', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Top vocabulary' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy policy' }).click();
  await expect(page.getByText('Last updated: December 15, 2024')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page.getByRole('contentinfo')).toBeHidden();
  await expectAccessible(page);

  await button(page, 'Open menu').click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Grammar' }).click();
  await expect(
    page.getByRole('navigation', { name: 'Sections' }).locator('[aria-current]'),
  ).toHaveText('Grammar');
  await page.goto('/profile');
  await expect(page.getByText('Please login to view this page.')).toBeVisible();
});

test('the language comes from the address, a cookie, storage, then the browser', async ({
  page,
  context,
  school,
}) => {
  const expectLanguage = async (address: string, language: string, home: string) => {
    await page.goto(address);
    await expect(page.getByRole('navigation').first().getByRole('link').first()).toHaveText(home);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  };
  await expectLanguage('/?lng=fr', 'en', 'Home');
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.setItem('i18nextLng', 'ko');
  });
  await expectLanguage('/', 'ko', '홈');
  await page.evaluate(() => localStorage.setItem('i18nextLng', 'vi'));
  await expectLanguage('/', 'vi', 'Trang chủ');
  await context.addCookies([{ name: 'i18next', value: 'en-GB', url: school.url }]);
  await expectLanguage('/', 'en', 'Home');
  await expectLanguage('/?lng=ko', 'ko', '홈');

  await button(page, '언어: KO').click();
  await page.getByRole('menuitem', { name: 'Tiếng Việt' }).click();
  await expect(page).toHaveURL('/');
  await expectLanguage('/', 'vi', 'Trang chủ');
});

test.describe('in a browser set to none of our languages', () => {
  test.use({ locale: 'fr-FR' });

  test("the school's default language is used", async ({ page, school }) => {
    await school.api('PUT /system-settings/default_language', { value: 'ko' });
    await page.goto('/');
    await expect(button(page, '언어: KO')).toBeVisible();
    await school.api('PUT /system-settings/default_language', { value: 'vi' });
  });

  test('settings that fail stop a first visit, but not a later one', async ({ page }) => {
    let giveUp: () => void;
    const held = new Promise<void>((resolve) => (giveUp = resolve));
    await page.route(SETTINGS, (route) => held.then(() => route.abort()));
    await page.goto('/');
    await expect(page.getByText('Đang tải cấu hình hệ thống...')).toBeVisible();
    giveUp();
    await expect(page.getByRole('heading', { name: 'Không thể tải cấu hình' })).toBeVisible();
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, 'Thử lại').click();
    await expect(page).toHaveTitle('Hangil');

    await page.route(SETTINGS, (route) => route.abort());
    await page.reload();
    await expect(page.getByText('đang dùng bản đã lưu')).toBeVisible();
    await expect(page).toHaveTitle('Hangil');
    await page.unrouteAll();
    await button(page, 'Thử lại').click();
    await expect(page.getByText('đang dùng bản đã lưu')).toBeHidden();
  });
});

test('a translation that fails is fetched again, five times at most', async ({
  page,
  pageFaults,
}) => {
  await page.clock.install();
  const tries = new Map<string, number>();
  let failures = 2;
  await page.route('**/assets/*.json', async (route) => {
    const url = route.request().url();
    tries.set(url, (tries.get(url) ?? 0) + 1);
    await (tries.get(url)! <= failures ? route.abort() : route.continue());
  });
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Start your free week' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Top learners' })).toBeVisible();
  expect([...tries.values()]).toEqual([3, 3, 3]);

  tries.clear();
  failures = Infinity;
  await page.reload();
  await expect(async () => {
    await page.clock.fastForward(6000);
    expect(await page.getByRole('heading', { name: 'Oops, something went wrong!' }).count()).toBe(
      1,
    );
  }).toPass({ intervals: [50] });
  expect([...tries.values()]).toEqual([6, 6]);
  await expect(button(page, 'Refresh Page')).toBeVisible();
  pageFaults.length = 0;
});

test('an unknown address, and a screen that never arrives, say what went wrong', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('/nowhere');
  await expect(page.getByRole('heading', { name: 'Unexpected Application Error!' })).toBeVisible();
  await expect(page.getByText('404 Not Found')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Go home' }).click();
  await expect(page.getByRole('heading', { name: 'Top vocabulary' })).toBeVisible();
  await page.route('**/assets/login-page-*', () => undefined);
  await page.getByRole('link', { name: 'Log in' }).click();
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
  await page.clock.fastForward(120_000);
  await expect(page.getByText('This page took too long to download.')).toBeVisible();
});

test('maintenance closes the site to learners, while staff go on', async ({ page, school }) => {
  const [student, teacher] = [await school.account('student'), await school.account('teacher')];
  const { name } = await school.group([{ word: '학교', meanings: { en: 'school' } }]);
  await signIn(page, student);
  await page.goto('/services');
  await expect(page.getByRole('heading', { name: 'Services' })).toBeVisible();
  await school.api('PUT /system-settings/maintenance_mode', { value: true });
  try {
    await page.getByRole('link', { name: 'Vocabulary' }).click();
    await expect(page.getByRole('heading', { name: 'We are doing maintenance' })).toBeVisible();
    await signIn(page, teacher);
    await page.goto('/vocabulary-groups');
    await expect(page.getByRole('heading', { name })).toBeVisible();
  } finally {
    await school.api('PUT /system-settings/maintenance_mode', { value: false });
  }
});
