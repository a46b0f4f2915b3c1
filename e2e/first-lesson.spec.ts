import { expect } from '@playwright/test';
import { ADMIN } from '../scripts/testing/hangil-process';
import { enterCode, fillRegistration, logIn } from './support/accounts';
import { expectAccessible, PHONE, test } from './support/fixtures';
import { newEmail, unique } from './support/school';
import { allAnswersSent, answerQuestion, button, expectStandings, FOOD } from './support/study';

test('an admin publishes a list, and a new learner studies it and keeps the progress', async ({
  page,
  school,
}) => {
  const name = unique('Food');

  await test.step('the admin imports and publishes', async () => {
    await page.goto('/managerment/import-words');
    await logIn(page, ADMIN.email, ADMIN.password);
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Choose a file').click();
    const buffer = Buffer.from(FOOD.map(([word, meaning]) => `${meaning}\t${word}`).join('\n'));
    await (await chooser).setFiles({ name: `${name}.tsv`, mimeType: 'text/plain', buffer });
    await button(page, 'Import 6 words').click();
    await button(page, 'Publish the group').click();
    await expect(page.getByRole('list', { name: 'Vocabulary groups' })).toContainText('Published');
    await page.goto('/');
    await button(page, /^Account of/).click();
    await page.getByRole('menuitem', { name: 'Log out' }).click();
    await expect(page.getByRole('link', { name: 'Start your free week' })).toBeVisible();
  });

  await test.step('a visitor finds the group, and registers to open it', async () => {
    await page.setViewportSize(PHONE);
    await page
      .getByRole('navigation', { name: 'Sections' })
      .getByRole('link', { name: 'Vocabulary' })
      .click();
    await page.getByRole('searchbox').fill(name.toUpperCase());
    await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
      /6 words.*Needs a plan/,
    ]);
    await expectAccessible(page);
    await page.getByRole('link', { name }).click();
    await page.getByRole('main').getByRole('link', { name: 'Register' }).click();
    const email = newEmail();
    await expect(page.getByRole('heading', { name: 'Create your account' })).toBeVisible();
    await fillRegistration(page, email);
    await enterCode(page, (await school.mailbox.next(email)).code);
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await expectStandings(page, [0, 0, 6]);
    await expectAccessible(page);
  });

  await test.step('the cards', async () => {
    await page.getByRole('link', { name: 'Flashcards' }).click();
    for (const [word, meaning] of FOOD) {
      await expect(page.getByText(word)).toBeVisible();
      await expect(page.getByText(meaning)).toBeHidden();
      await button(page, 'Flip the card').click();
      await expect(page.getByText(meaning)).toBeVisible();
      if (word === '사과') await expectAccessible(page);
      await button(page, word === '빵' ? 'Again' : 'Good').click();
    }
    await expect(page.getByText('5/6')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: /^Leave/ }).click();
    await expectStandings(page, [5, 1, 0]);
  });

  await test.step('the test, and a retest of the misses', async () => {
    await page.getByRole('link', { name: 'Test', exact: true }).click();
    await expectAccessible(page);
    await button(page, 'Start the test').click();
    const missed = [];
    for (const right of [true, false, false, true, true, true]) {
      const { word } = await answerQuestion(page, FOOD, right);
      if (!right) missed.push(word);
    }
    await expect(page.getByRole('tab')).toHaveText([
      'Answers (6)',
      'Not learned (2)',
      'Learned (4)',
    ]);
    await page.reload();
    await page.getByRole('tab', { name: 'Not learned' }).click();
    await expect(page.getByRole('tabpanel').locator('p[lang="ko"]')).toHaveText(missed);
    await expectAccessible(page);

    await button(page, 'Retest 2 misses').click();
    const retested = [await answerQuestion(page, FOOD), await answerQuestion(page, FOOD, false)];
    expect(retested.map(({ word }) => word).sort()).toEqual(missed.sort());
    await expect(page.getByRole('heading', { name: 'Retest result' })).toBeVisible();
    await button(page, 'Restart').click();
    await expect(button(page, 'Start the test')).toBeVisible();
    await page.getByRole('link', { name: /^Leave/ }).click();
    await allAnswersSent(page);
  });

  await school.restart('SIGKILL');
  await page.reload();
  await expectStandings(page, [5, 1, 0]);
  await expect(page.getByText('Last test: 4/6')).toBeVisible();
});
