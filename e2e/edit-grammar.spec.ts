import { expect, type Page } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { unique } from './support/school';

const example = (page: Page, number: number) =>
  page.getByRole('listitem', { name: `Example ${number}` });
const sentence = (page: Page, number: number) => example(page, number).getByLabel('Sentence');
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

test.beforeEach(async ({ page, school }) => {
  await signIn(page, await school.account('teacher'));
});

test('a teacher writes a grammar point, sees its exercises and publishes the group', async ({
  page,
  school,
}) => {
  const name = unique('Wishes');
  await page.goto('/managerment/grammar-groups/create?lng=en');
  await page.getByLabel('Name').fill(name);
  await press(page, 'Save');
  await page.getByRole('link', { name: 'Add grammar point' }).click();
  await page.getByLabel('Title').fill('-고 싶다');
  await page.getByRole('textbox', { name: 'Explanation' }).fill('Says what the speaker wants.');

  const first = example(page, 1);
  await sentence(page, 1).fill('저는 밥을 먹어요.');
  await expect(first.getByRole('note')).toContainText('“-고 싶다” was not found');
  await expect(first).toContainText('Fill the blank: needs a blank');
  await sentence(page, 1).fill('한국에 가고 싶어요');
  await press(page, 'Mark the blank');
  await expect(first).toContainText('First select the words to hide');
  for (let letter = 0; letter < 7; letter++) await page.keyboard.press('Shift+ArrowLeft');
  await press(page, 'Mark the blank');
  await expect(sentence(page, 1)).toHaveValue('한국에 [가고 싶어요]');
  await expect(first.getByRole('note')).toBeHidden();
  await press(page, 'Accept other answers');
  await expect(first.getByLabel('Other right answers')).toBeFocused();
  await first.getByLabel('Other right answers').fill('가고 싶습니다\n\n');
  await expect(first).toContainText(/한국에 ____.* → 가고 싶어요 \/ 가고 싶습니다/);
  await expect(first).toContainText('Put in order: 한국에 · 가고 · 싶어요');
  await press(page, 'Translate');
  await first.getByLabel('Translation: English').fill('I want to go to Korea.');

  await press(page, 'Add example');
  await expect(sentence(page, 2)).toBeFocused();
  await sentence(page, 2).fill('[쉬고] [싶어요]');
  await press(page, 'Save');
  await expect(sentence(page, 2)).toHaveAttribute('aria-invalid', 'true');
  await expect(sentence(page, 2)).toBeFocused();
  await expect(sentence(page, 1)).toHaveAttribute('aria-invalid', 'false');
  await expectAccessible(page);
  await sentence(page, 2).fill('[쉬고 싶어요]');
  await press(page, 'Move up: Example 2');
  await expect(page.getByRole('button', { name: 'Move up: Example 1' })).toBeFocused();
  await press(page, 'Save');

  await press(page, `Publish: ${name}`);
  await expect(page.getByText('Published', { exact: true })).toBeVisible();
  const [group] = await school.api(
    `GET /admin/grammar-groups?filter=${JSON.stringify({ q: name })}`,
  );
  const stored = async () =>
    (await school.api(`GET /grammar-groups/${group.id}`)).items[0].examples;
  const resting = { text: '[쉬고 싶어요]', translations: {}, accepted: [] };
  const going = {
    text: '한국에 [가고 싶어요]',
    translations: { en: 'I want to go to Korea.' },
    accepted: ['가고 싶습니다'],
  };
  expect(await stored()).toEqual([resting, going]);

  // What stood at a position in the stored record must not return with a new example.
  await page.setViewportSize(PHONE);
  await page.getByRole('link', { name: '-고 싶다' }).click();
  await press(page, 'Remove: Example 2');
  await press(page, 'Remove: Example 1');
  await press(page, 'Save');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/example/i);
  await press(page, 'Add example');
  await sentence(page, 1).fill(resting.text);
  await expectAccessible(page);
  await press(page, 'Save');
  await expect(page.getByRole('heading', { name })).toBeVisible();
  expect(await stored()).toEqual([resting]);
});

test('a teacher imports grammar, with two columns of examples and a faulty row', async ({
  page,
  school,
}) => {
  const name = unique('Endings');
  const rows = [
    ['Title', 'Explanation', 'Example', 'Extra'],
    ['-고 싶다', 'want to', '집에 가고 싶어요.', '물을 마시고 싶어요.'],
    ['-지만', 'but', '', ''],
  ];
  await page.goto('/managerment/import-grammar?lng=en');
  await page.getByLabel('Pasted text').fill(rows.map((row) => row.join('\t')).join('\n'));
  await press(page, 'Preview');
  await page.getByLabel('Group name').fill(name);
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('Line 3');
  await page.getByLabel('Extra').selectOption('example');
  await expect(page.getByLabel('Example', { exact: true })).toHaveValue('example');
  await page.getByRole('tab', { name: 'Grammar points (1)' }).click();
  await expect(page.getByRole('list', { name: 'Grammar points' })).toContainText(
    '물을 마시고 싶어요.',
  );
  await press(page, 'Import 1 grammar point');
  await press(page, 'Publish the group');
  await expect(page.getByRole('list', { name: 'Grammar groups' })).toContainText('Published');
  await page.getByRole('link', { name: 'Open the group' }).click();
  await expect(page.getByRole('row', { name: /-고 싶다/ })).toContainText('2 examples');
  expect((await school.api(`GET /grammar-groups?q=${name}`)).total).toBe(1);
});
