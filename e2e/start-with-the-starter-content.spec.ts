import { expect } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { button } from './support/study';

test.use({ viewport: PHONE });

test('a new school has a course and a test for anyone, and tells its teachers who wrote them', async ({
  page,
  school,
}) => {
  await school.seedLessons();
  await signIn(page, await school.account('student'));
  await page.goto('/?lng=en');
  const start = page.getByRole('region', { name: 'Start here' });
  await expect(start).toContainText('Hangul: read and type Korean');
  await expect(start.getByRole('link', { name: 'Open the course' })).toBeInViewport();
  await start.getByRole('link', { name: 'Open the course' }).click();
  await page.getByRole('link', { name: 'Start the course' }).click();
  await button(page, 'Mark as read and continue').click();
  await expect(page.getByRole('heading', { name: 'The ten basic consonants' })).toBeVisible();
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Next: The ten basic consonants' })).toBeInViewport();

  await page.goto('/courses');
  await page.getByRole('link', { name: 'Beginner 1', exact: true }).click();
  await page.getByRole('link', { name: /A first meeting/ }).click();
  await expect(page.getByRole('heading', { name: 'Dialogue' })).toBeVisible();
  await expectAccessible(page);

  const { items } = await school.api('GET /practice-tests');
  await page.goto(`/practice-tests/${items.find(({ free }) => free).id}`);
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await button(page, 'Start the exam').click();
  await button(page, /I can hear|Start anyway/)
    .first()
    .click();
  await expect(page.getByRole('radio')).toHaveCount(4);
  await expectAccessible(page);

  await signIn(page, await school.account('teacher'));
  await page.goto('/managerment/courses?lng=en');
  await expect(page.getByText('Model-written', { exact: true })).toHaveCount(4);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Hangul: read and type Korean' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hangul: read and type Korean');
  await expect(page.getByRole('note')).toContainText('has not been reviewed by a teacher');
  await button(page, 'Mark as reviewed').click();
  await expect(page.getByRole('note')).toBeHidden();
});
