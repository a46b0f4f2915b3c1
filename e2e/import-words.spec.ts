import { expect, type Page } from '@playwright/test';
import writeExcelFile from 'write-excel-file/node';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { unique } from './support/school';

const csv = (name: string, lines: string[]) => ({
  name: `${name}.csv`,
  mimeType: 'text/csv',
  buffer: Buffer.from(lines.join('\n')),
});

async function chooseFile(page: Page, file: string | ReturnType<typeof csv>) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles(file);
}

async function expectCounts(
  page: Page,
  [created, updated, unchanged, leftOut]: (number | string)[],
) {
  await expect(
    page.getByRole('list', { name: 'Rows by outcome' }).getByRole('listitem'),
  ).toHaveText([
    `${created} New`,
    `${updated} Updated`,
    `${unchanged} Unchanged`,
    `${leftOut} Left out`,
  ]);
}

test.beforeEach(async ({ page, school }) => {
  await signIn(page, await school.account('teacher'));
  await page.goto('/managerment/import-words?lng=en');
});

test('a teacher previews a list, corrects a column, imports the good rows and publishes', async ({
  page,
  school,
}) => {
  const name = unique('Market');
  await expect(page.getByRole('heading', { name: 'From a file' })).toBeVisible();
  await expectAccessible(page);
  await chooseFile(
    page,
    csv(name, ['Từ,Nghĩa,Ghi chú', '사과,quả táo,sagwa', '배,,bae', '시장,chợ,sijang']),
  );

  await expectCounts(page, [2, 0, 0, 1]);
  await expect(page.getByRole('list', { name: 'Problems' })).toHaveText(/^Line 3.*meaning/);
  await expect(page.getByLabel('Nghĩa')).toHaveValue('meaning.vi');
  await page.getByLabel('Ghi chú').selectOption('Pronunciation');
  await page.getByRole('tab', { name: 'Words (2)' }).click();
  await expect(page.getByRole('list', { name: 'Words' })).toContainText('sijang');
  await page.getByRole('heading', { name: 'Import words' }).scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: '1 row left out' }).click();
  await expect(page.getByRole('list', { name: 'Problems' })).toBeInViewport();
  await expectAccessible(page);
  const stored = `GET /admin/vocabulary-groups?filter=${JSON.stringify({ q: name })}`;
  expect(await school.api(stored)).toEqual([]);

  await page.getByRole('button', { name: 'Import 2 words' }).click();
  await expect(page.getByRole('heading', { name: 'Imported 2 words' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('Line 3');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Publish the group' }).click();
  await expect(page.getByRole('list', { name: 'Vocabulary groups' })).toContainText('Published');
  await page.getByRole('link', { name: 'Open the group' }).click();
  await expect(page.getByRole('rowheader')).toHaveText(['사과', '시장']);
  const [{ id }] = await school.api(stored);
  expect((await school.api(`GET /vocabulary-groups/${id}`)).words[0].pronunciation).toBe('sagwa');
});

test('a teacher on a phone pastes words into a group, and its exports import unchanged', async ({
  page,
  school,
}) => {
  const group = await school.group([{ word: '물', meanings: { vi: 'nuoc' } }]);
  await page.setViewportSize(PHONE);
  await page.getByRole('textbox', { name: 'Pasted text' }).fill('물\tnước\n우유\tsữa bò');
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByLabel('An existing group').check();
  await expect(page.getByRole('button', { name: 'Import 2 words' })).toBeDisabled();
  await page.getByRole('combobox', { name: 'Group' }).fill(group.name);
  await page.getByRole('option', { name: group.name }).click();
  await expectCounts(page, [1, 1, 0, 0]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import 2 words' }).click();
  await page.getByRole('link', { name: 'Open the group' }).click();

  for (const format of ['xlsx', 'csv']) {
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name: `.${format}` }).click();
    const download = await saving;
    expect(download.suggestedFilename()).toBe(`${group.name}.${format}`);
    await page.getByRole('link', { name: 'Import words' }).click();
    await chooseFile(page, await download.path());
    await expectCounts(page, [0, 0, 2, 0]);
    await page.getByRole('link', { name: group.name }).click();
  }
});

test('a teacher picks one sheet of a workbook and makes a group of each lesson', async ({
  page,
}) => {
  const header = ['Lesson', 'Word', 'Meaning'];
  const buffer = await writeExcelFile([
    {
      sheet: 'Term 1',
      data: [
        ['Our words'],
        header,
        ['Food', '밥', 'rice'],
        ['Food', '국', 'soup'],
        ['Travel', '기차', 'train'],
      ],
    },
    { sheet: 'Term 2', data: [header, ['Work', '회사', 'company']] },
  ]).toBuffer();
  await chooseFile(page, {
    name: `${unique('Book')}.xlsx`,
    mimeType: 'application/octet-stream',
    buffer,
  });
  await expectCounts(page, [4, 0, 0, 0]);
  await page.getByLabel('Sheet').selectOption('Term 1');
  await page.getByLabel('Make one group for each lesson').check();
  await expect(page.getByText(/Food · 2 words/)).toBeVisible();
  await page.getByRole('button', { name: 'Import 3 words' }).click();

  await page.getByRole('button', { name: 'Publish 2 groups' }).click();
  await expect(
    page.getByRole('list', { name: 'Vocabulary groups' }).getByRole('listitem'),
  ).toHaveText([/Food.*Published2 words/, /Travel.*Published1 word/]);
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText('Line 1');
});

test('a list of 10,000 words is previewed a page at a time and imported', async ({ page }) => {
  const rows = Array.from({ length: 10_000 }, (_, at) => `단어${at + 1},nghĩa số ${at + 1}`);
  await chooseFile(page, csv(unique('Dictionary'), ['Từ,Nghĩa', ...rows]));
  await expectCounts(page, ['10,000', 0, 0, 0]);
  await page.getByRole('button', { name: 'Last page' }).click();
  const shown = page.getByRole('list', { name: 'Words' }).getByRole('listitem');
  await expect(shown.last()).toContainText('단어10000');
  await expect(shown).toHaveCount(20);
  await page.getByRole('button', { name: 'Import 10,000 words' }).click();
  await expect(page.getByRole('list', { name: 'Vocabulary groups' })).toContainText('10,000 words');
});

test('an oversized file is refused before any upload, and an empty one with the reason', async ({
  page,
}) => {
  const uploads: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && uploads.push(request.url()));
  await chooseFile(page, csv('huge', ['x'.repeat(10 * 1024 * 1024 + 1)]));
  await expect(page.getByRole('alert')).toContainText(
    '“huge.csv” is 10.1 MB, and the limit is 10 MB',
  );
  expect(uploads).toEqual([]);

  await chooseFile(page, csv('blank', ['', '']));
  await expect(page.getByRole('heading', { name: '“blank.csv” could not be read' })).toBeVisible();
  await page.getByRole('button', { name: 'Choose another list' }).click();
  await expect(page.getByRole('heading', { name: 'From a file' })).toBeVisible();
});
