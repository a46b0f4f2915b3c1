import { expect, type Page } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { type School, unique } from './support/school';

const questions = (page: Page) =>
  page.getByRole('list', { name: 'Questions' }).getByRole('listitem');

async function createDraft(page: Page, school: School) {
  await page.getByRole('button', { name: /^Create a draft/ }).click();
  await page.waitForURL(/\/practice-exams\/\w{24}$/);
  return school.api(`GET /admin/practice-exams/${page.url().slice(-24)}`);
}

test.beforeEach(async ({ page, school }) => {
  await signIn(page, await school.account('teacher'));
  await page.goto('/managerment/import-exam?lng=en');
});

test('a teacher pastes the example with a faulty question, previews it and gets a draft', async ({
  page,
  school,
}) => {
  const name = unique('Paper');
  await page.setViewportSize(PHONE);
  const example = await page.locator('samp').innerText();
  await expectAccessible(page);
  const pasted = page.getByRole('textbox', { name: 'Pasted text' });
  await pasted.fill('Nothing here is a question.');
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByRole('heading', { name: /could not be read/ })).toBeVisible();
  await page.getByRole('button', { name: 'Choose another paper' }).click();
  await expect(pasted).toHaveValue('Nothing here is a question.');

  await pasted.fill(`${example}\n\n3. 어디에 가요?\nA. 집  B. 학교\nAnswer: D`);
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(/Line 1[24]/);
  await page.getByRole('tab', { name: 'Questions (2)' }).click();
  await expect(questions(page)).toContainText([
    /저는 주말에.*② 주말 Key/,
    /Same passage.*③ 친구 Key/,
  ]);
  await expectAccessible(page);

  await page.getByLabel('Name').fill('x');
  await expect(page.getByRole('button', { name: /^Create a draft/ })).toBeDisabled();
  await page.getByLabel('Name').fill(name);
  expect(
    await school.api(`GET /admin/practice-exams?filter=${JSON.stringify({ q: name })}`),
  ).toEqual([]);
  expect(await createDraft(page, school)).toMatchObject({
    name,
    status: 'draft',
    sections: [{ questions: [{ correct: 1 }, { correct: 2 }] }],
  });
});

test("a teacher corrects a spreadsheet's column before importing it", async ({ page, school }) => {
  const lines = [
    'Câu hỏi,A,B,Đáp án,Cột lạ',
    '<u>학교</u>( ) 가요.,에,를,A,3',
    '<b>밥</b>( ) 먹어요.,에,을,B,4',
  ];
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (
    await chooser
  ).setFiles({
    name: 'Particles.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(lines.join('\n')),
  });

  await expect(page.getByLabel('Đáp án')).toHaveValue('answer');
  await page.getByLabel('Cột lạ').selectOption('Points');
  await expect(page.getByText(/2 questions · 7 points/)).toBeVisible();
  await expect(questions(page).locator('u')).toHaveText(['학교']);
  await expect(questions(page).last()).toContainText('<b>밥</b>');
  await expectAccessible(page);
  expect(await createDraft(page, school)).toMatchObject({ name: 'Particles', maxScore: 7 });
});
