import { expect } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { unique } from './support/school';

const APPLE = { word: '사과', meanings: { vi: 'quả táo' } };
const ROAD = { word: '길', meanings: { vi: 'con đường' } };

async function picture(width: number) {
  const buffer = await sharp({ create: { width, height: 40, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  return { name: 'apple.png', mimeType: 'image/png', buffer };
}

/** One second of silence: 8,000 samples of 16 bits. */
function recording() {
  const buffer = Buffer.alloc(44 + 16_000);
  buffer.write('RIFF....WAVEfmt ');
  buffer.write('data', 36);
  const header = {
    4: buffer.length - 8,
    16: 16,
    20: 0x1_0001,
    24: 8000,
    28: 16_000,
    32: 0x10_0002,
    40: 16_000,
  };
  for (const [offset, value] of Object.entries(header)) buffer.writeUInt32LE(value, Number(offset));
  return { name: 'apple.wav', mimeType: 'audio/wav', buffer };
}

test.beforeEach(async ({ page, school }) => signIn(page, await school.account('teacher')));

test('a teacher makes a group, types in words one after another and publishes it', async ({
  page,
  school,
}) => {
  const name = unique('Fruit');
  await page.goto('/managerment/vocabulary-groups/create?lng=en');
  await page.getByLabel('Name').fill(name);
  await page.getByRole('button', { name: 'Add translations' }).click();
  await page.getByLabel('Name: Korean').fill('과일');
  await page.getByLabel('Free for everyone').check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();

  await expect(page.getByRole('heading', { name: 'No words yet' })).toBeVisible();
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('alert')).toContainText(/at least one/i);
  await expect(page.getByText('Draft', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Add word' }).click();
  const word = page.getByRole('textbox', { name: 'Word', exact: true });
  await page.getByLabel('Part of speech').selectOption('Adjective');
  await word.fill('달다');
  await word.press('Enter');
  await expect(page.getByText('Give a meaning in at least one language.')).toBeVisible();
  await expect(page.getByLabel('Meaning: Vietnamese')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('ngọt\n');
  await expect(word).toHaveValue('');
  await expect(word).toBeFocused();
  await page.keyboard.type('시다');
  await page.keyboard.press('Tab');
  await page.keyboard.type('chua');
  await page.getByRole('button', { name: 'Save', exact: true }).click();

  await expect(page.getByRole('rowheader')).toHaveText(['달다', '시다']);
  await expect(page.getByText('시다', { exact: true }).first()).toHaveAttribute('lang', 'ko');
  await expect(page.getByRole('cell', { name: 'Adjective' })).toHaveCount(2);
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('button', { name: 'Unpublish' })).toBeVisible();
  await expectAccessible(page);
  const { items } = await school.api(`GET /vocabulary-groups?q=${name}`);
  expect(items).toMatchObject([
    { name, free: true, itemCount: 2, translations: { name: { ko: '과일' } } },
  ]);
});

test('a teacher gives a word a picture and a recording, then replaces and removes them', async ({
  page,
  school,
}) => {
  const group = await school.group([APPLE]);
  const pictureField = page.getByRole('group', { name: 'Picture' });
  const recordingField = page.getByRole('group', { name: 'Recording' });
  const preview = pictureField.getByAltText('The chosen picture');
  const pictureFile = pictureField.locator('input[type=file]');
  await page.setViewportSize(PHONE);
  await page.goto(`/managerment/vocabulary-groups/${group.id}/show?lng=en`);
  await page.getByRole('link', { name: '사과' }).click();

  await pictureFile.setInputFiles({
    ...(await picture(1)),
    buffer: Buffer.alloc(5 * 1024 * 1024 + 1),
  });
  await expect(pictureField).toContainText('This file is over 5 MB');
  await pictureFile.setInputFiles({ ...(await picture(1)), buffer: Buffer.from('not a picture') });
  await expect(pictureField).toContainText(/not a PNG/);
  await pictureFile.setInputFiles(await picture(60));
  await expect(preview).toHaveJSProperty('naturalWidth', 60);
  await recordingField.locator('input[type=file]').setInputFiles(recording());
  await expect(recordingField.locator('audio')).toHaveJSProperty('duration', 1);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();

  await page.getByRole('link', { name: '사과 Has a picture Has a recording' }).click();
  await page.reload();
  await expect(preview).toHaveJSProperty('naturalWidth', 60);
  await pictureFile.setInputFiles(await picture(90));
  await expect(preview).toHaveJSProperty('naturalWidth', 90);
  await recordingField.getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('button', { name: 'Save' }).click();

  await page.getByRole('link', { name: '사과 Has a picture', exact: true }).click();
  await expect(preview).toHaveJSProperty('naturalWidth', 90);
  await expect(recordingField.locator('audio')).toHaveCount(0);
});

test('saving a word keeps what a colleague changed meanwhile', async ({ page, school }) => {
  const group = await school.group([{ ...APPLE, pronunciation: 'sagwa' }]);
  const [{ id }] = (await school.api(`GET /vocabulary-groups/${group.id}`)).words;
  await page.goto(`/managerment/words/${id}?lng=en`);
  await page.getByLabel('Meaning: English').fill('apple');
  await page.getByLabel('Pronunciation').clear();
  await school.api(`PUT /admin/words/${id}`, { example: '사과를 먹어요.' });
  await page.getByRole('button', { name: 'Save' }).click();

  await expect(page.getByRole('heading', { name: group.name })).toBeVisible();
  expect(await school.api(`GET /admin/words/${id}`)).toMatchObject({
    meanings: { vi: 'quả táo', en: 'apple' },
    pronunciation: '',
    example: '사과를 먹어요.',
  });
});

test('a teacher pages, sorts and searches a group, and deletes a word and then the group', async ({
  page,
  school,
}) => {
  const numbered = Array.from({ length: 25 }, (_, at) => ({
    word: `${at + 1}월`,
    meanings: { vi: `số ${at + 1}` },
  }));
  const group = await school.group([...numbered, APPLE, ROAD]);
  const words = page.getByRole('rowheader');
  await page.goto(`/managerment/vocabulary-groups/${group.id}/show?lng=en`);
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(words).toHaveText(['사과', '길']);
  await page.getByRole('button', { name: 'Word', exact: true }).click();
  await page.getByRole('button', { name: 'Last page' }).click();
  await expect(words).toHaveText(['길', '사과']);
  await page.getByRole('searchbox').fill('DUONG');
  await expect(words).toHaveText(['길']);

  await page.getByRole('button', { name: 'Delete 길' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('26 words')).toBeVisible();

  await page.getByRole('link', { name: 'Edit details' }).click();
  await page.getByLabel('Description').fill('An unsaved change must not hold up the deletion.');
  await page.getByRole('button', { name: `Delete ${group.name}` }).click();
  await expect(page.getByRole('dialog')).toContainText('All the words in this group are deleted');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page).toHaveURL('/managerment/vocabulary-groups');
  await page.goto(`/managerment/vocabulary-groups/${group.id}/show`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});
