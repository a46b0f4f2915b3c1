import { expect, type Page } from '@playwright/test';
import { cutOff } from './support/connection';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import type { School } from './support/school';
import {
  allAnswersSent,
  answerField,
  answerQuestion,
  asWords,
  button,
  expectStandings,
  FOOD,
  giveVoice,
  openGroup,
  options,
  readQuestion,
} from './support/study';

/** On a device with no voice, so with no dictation. */
async function open(page: Page, school: School, pairs: string[][], mode = '') {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'speechSynthesis', { value: undefined }),
  );
  return openGroup(page, school, asWords(pairs), mode);
}

test('a round goes from choosing to typing, brings a miss back and resumes after a reload', async ({
  page,
  school,
}) => {
  await open(page, school, FOOD, 'learn-vocabulary');
  await expect(options(page)).toHaveCount(4);
  await expectAccessible(page);
  const asked = [await answerQuestion(page, FOOD, false), await answerQuestion(page, FOOD)];
  await page.reload();
  while (asked.length < 16) asked.push(await answerQuestion(page, FOOD));

  expect(asked.slice(0, 4).map(({ word }) => word)).toEqual(['사과', '우유', '빵', '사과']);
  expect(asked.filter(({ word }) => word === '우유').map(({ task }) => task)).toEqual([
    'Choose the meaning',
    'Choose the word',
    'Type the word',
  ]);
  await expect(page.getByText('1 more to go.')).toBeVisible();
  await page.keyboard.press('Enter');
  expect((await readQuestion(page, FOOD)).word).toBe('계란');
});

test('answers given with no connection wait on the device, across a reload', async ({
  page,
  school,
}) => {
  await open(page, school, FOOD, 'learn-vocabulary');
  const reconnect = await cutOff(page, '/study/answers');
  await answerQuestion(page, FOOD);
  await answerQuestion(page, FOOD, false);
  await expect(page.getByText('2 answers are not saved yet')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText('2 answers are not saved yet')).toBeVisible();

  await page.getByRole('link', { name: /^Leave/ }).click();
  await expectStandings(page, [0, 0, 6]);
  await reconnect();
  await expectStandings(page, [1, 1, 4]);
  await expect(page.getByText('not saved yet')).toBeHidden();
});

test('an answer to a word that was deleted meanwhile holds up no other', async ({
  page,
  school,
}) => {
  const group = await open(page, school, FOOD, 'learn-vocabulary');
  await readQuestion(page, FOOD);
  const { words } = await school.api(`GET /vocabulary-groups/${group.id}`);
  await school.api(`DELETE /admin/words/${words[0].id}`);
  await answerQuestion(page, FOOD);
  await expect(page.getByRole('alert')).toContainText('An answer could not be saved');
  await answerQuestion(page, FOOD);
  await allAnswersSent(page);
  await page.reload();
  expect((await readQuestion(page, FOOD)).word).toBe('빵');
  await page.getByRole('link', { name: /^Leave/ }).click();
  await expectStandings(page, [1, 0, 4]);
});

test('a group of one word is learned by typing', async ({ page, school }) => {
  await open(page, school, FOOD.slice(0, 1), 'learn-vocabulary');
  await expect(answerField(page)).toBeFocused();
  await expectAccessible(page);
  expect((await answerQuestion(page, FOOD)).task).toBe('Type the meaning');
  expect((await answerQuestion(page, FOOD)).task).toBe('Type the word');
  await button(page, 'Take the test').click();
  await button(page, 'Start the test').click();
  await answerQuestion(page, FOOD);
  await expect(page.getByText('Every answer was right.')).toBeVisible();
});

test('a word is never offered beside its synonym', async ({ page, school }) => {
  await open(
    page,
    school,
    [
      ['아빠', 'father; dad'],
      ['아버지', 'Father'],
      ['물', 'water'],
    ],
    'learn-vocabulary',
  );
  await expect(options(page)).toHaveCount(2);
  expect((await options(page).locator('[lang]').allInnerTexts()).sort()).toEqual([
    'father; dad',
    'water',
  ]);
});

test('a card flips with Space or a tap, and is rated by a key or a swipe', async ({
  page,
  school,
}) => {
  await page.setViewportSize(PHONE);
  await open(page, school, FOOD, 'flashcard-vocabulary');
  await expect(page.getByText('사과')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(page.getByText('apple')).toBeVisible();
  await page.keyboard.press('4');

  await page.getByText('우유').click();
  await expect(page.getByText('milk')).toBeVisible();
  await page.mouse.move(280, 200);
  await page.mouse.down();
  await page.mouse.move(80, 205, { steps: 4 });
  await page.mouse.up();

  // A double tap flips, and must not also press the rating that appears under the finger.
  await button(page, 'Flip the card').dblclick({ position: { x: 30, y: 20 } });
  await expect(page.getByText('bread')).toBeVisible();
  await page.getByRole('link', { name: /^Leave/ }).click();
  await expectStandings(page, [1, 1, 4]);
});

test('a word is said by the device, which says so when it has no voice', async ({
  page,
  school,
}) => {
  await giveVoice(page);
  await openGroup(page, school, asWords(FOOD));
  await button(page, 'Listen to 우유').click();
  await expect(page.locator('body')).toHaveAttribute('data-said', 'ko-KR 1 우유');

  await page.evaluate(
    () => Object.defineProperty(window, 'speechSynthesis', { value: undefined }) && null,
  );
  await button(page, 'Listen to 빵').click();
  await expect(page.getByText('This device has no Korean voice')).toBeVisible();
});

test('a paid group says what it is to someone without a plan, and shows no word', async ({
  page,
  school,
}) => {
  const group = await school.group(asWords(FOOD));
  await signIn(page, await school.account('student'));
  await page.goto(`/vocabulary-groups/${group.id}/test-vocabulary`);
  await expect(page.getByRole('heading', { name: group.name })).toBeVisible();
  await expect(page.getByText('A plan that covers Korean opens its 6 words.')).toBeVisible();
  await expect(page.getByText('사과')).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'See the plans' }).click();
  await expect(page.getByRole('checkbox', { name: 'Korean' })).toBeChecked();
  await expectAccessible(page);

  await page.goto('/vocabulary-groups/nonsense');
  await expect(page.getByRole('heading', { name: 'Group not found' })).toBeVisible();
});
