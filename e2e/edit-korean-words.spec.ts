import { expect, type Page } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import type { School } from './support/school';

test.beforeEach(async ({ page, school }) => signIn(page, await school.account('teacher')));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

/** Makes a group of one word, and gives a way to edit that word and to read what is stored. */
async function oneWord(page: Page, school: School, word: object, fields = {}) {
  const group = await school.group([{ meanings: { vi: 'nghĩa' }, ...word }], fields);
  const stored = async () => (await school.api(`GET /vocabulary-groups/${group.id}`)).words[0];
  const { id } = await stored();
  return {
    edit: () => page.goto(`/managerment/words/${id}?lng=en`),
    async save() {
      await button(page, 'Save').click();
      await expect(page.getByRole('heading', { name: group.name })).toBeVisible();
      return stored();
    },
  };
}

test('a suggested reading is stored only once a teacher confirms it', async ({ page, school }) => {
  const word = await oneWord(page, school, { word: '음악' });
  await word.edit();
  await box(page, 'Hanja').fill('音樂');
  await expect(box(page, 'Reading of 樂')).toHaveValue('nhạc');
  await expectAccessible(page);
  expect(await word.save()).toMatchObject({ hanja: '音樂', hanViet: '' });

  await page.getByLabel('Hán-Việt', { exact: true }).selectOption('Confirmed');
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await page.getByLabel('Hán-Việt', { exact: true }).selectOption('Awaiting confirmation');
  await page.getByRole('link', { name: '음악' }).click();
  await button(page, 'Confirm “âm nhạc”').click();
  await box(page, 'False-friend warning: English').fill('<b>None</b>');
  expect(await word.save()).toMatchObject({
    hanViet: 'âm nhạc',
    falseFriend: { en: '<b>None</b>' },
  });
});

test('a reading is picked or typed on a phone, and never outlives its hanja', async ({
  page,
  school,
}) => {
  await page.setViewportSize(PHONE);
  const word = await oneWord(page, school, { word: '시장', hanja: '市長', hanViet: 'thị trưởng' });
  await word.edit();
  await box(page, 'Hanja').fill('市場');
  await expect(button(page, 'Confirm “thị trường”')).toBeVisible();
  await button(page, 'tràng').click();
  await box(page, 'Reading of 市').fill('');
  await button(page, 'Save').click();
  await expect(page.getByText('Give one syllable for each hanja').first()).toBeVisible();
  await expect(box(page, 'Reading of 市')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('Thị');
  expect(await word.save()).toMatchObject({ hanja: '市場', hanViet: 'Thị tràng' });

  await word.edit();
  await box(page, 'Hanja').fill('市長');
  expect(await word.save()).toMatchObject({ hanja: '市長', hanViet: '' });
});

test('new hanja can be confirmed with the reading that the old ones had', async ({
  page,
  school,
}) => {
  const word = await oneWord(page, school, { word: '동', hanja: '同', hanViet: 'đồng' });
  await word.edit();
  await box(page, 'Hanja').fill('銅');
  await button(page, 'Confirm “đồng”').click();
  expect(await word.save()).toMatchObject({ hanja: '銅', hanViet: 'đồng' });
});

test('a teacher sets the class of a homograph, and takes it back', async ({ page, school }) => {
  const word = await oneWord(page, school, { word: '묻다', partOfSpeech: 'verb' });
  await word.edit();
  const choice = page.getByLabel('Conjugation class');
  await expect(choice.getByRole('option')).toHaveText([
    'Automatic: 물어요',
    '물어요 (ㄷ class)',
    '묻어요 (regular)',
  ]);
  await choice.selectOption('묻어요 (regular)');
  await expect(page.getByRole('region', { name: 'Conjugation table' })).toContainText('묻었어요');
  await expectAccessible(page);
  expect((await word.save()).conjugationClass).toBe('regular');

  await word.edit();
  await box(page, 'Word').fill('살다');
  await button(page, 'Save').click();
  await expect(choice).toHaveAccessibleDescription(/cannot conjugate that way/);
  await choice.selectOption('Automatic: 살아요');
  expect(await word.save()).toMatchObject({ word: '살다', conjugationClass: null });
});

test('an English word is asked for no hanja', async ({ page, school }) => {
  const word = await oneWord(
    page,
    school,
    { word: 'ask', partOfSpeech: 'verb' },
    { language: 'en' },
  );
  await word.edit();
  await expect(box(page, 'Word')).toHaveValue('ask');
  await expect(box(page, 'Hanja')).toBeHidden();
});
