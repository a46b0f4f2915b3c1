import { expect, type Page } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { unique } from './support/school';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const question = (page: Page, number: number) =>
  page.getByRole('listitem', { name: `Question ${number}`, exact: true });
const open = (page: Page, number: number) =>
  question(page, number).getByRole('button').first().click();

test.beforeEach(async ({ page, school }) => {
  await signIn(page, await school.account('teacher'));
});

test('a teacher makes a blueprint, writes an exam from it, and is led to what is missing', async ({
  page,
  school,
}) => {
  const [type, name] = [unique('Quiz'), unique('Mock')];
  await page.goto('/managerment/exam-blueprints/create?lng=en');
  const plan = { Name: type, 'Section name': '읽기', Questions: '2', Minutes: '10', Points: '5' };
  for (const [label, value] of Object.entries(plan)) await field(page, label).fill(value);
  await press(page, 'Add level');
  await field(page, 'Level name').fill('1');
  await field(page, 'From score').fill('2,5');
  await expectAccessible(page);
  await press(page, 'Save');
  await expect(page.getByRole('row', { name: type })).toContainText('읽기 21 (from 2.5 points)');

  await page.goto('/managerment/practice-exams/create?lng=en');
  await field(page, 'Name').fill(name);
  await field(page, 'Description').fill('Particles');
  await page.getByLabel('Type').selectOption({ label: type });
  await press(page, 'Lay out 2 questions');
  await expect(field(page, 'Question text')).toBeFocused();
  await page.keyboard.insertText('학교에');
  await page.keyboard.press('Shift+ArrowLeft');
  await press(page, 'Underline the selection: Question text');
  for (const [at, text] of ['에', '를', '가'].entries())
    await field(page, `Option ${at + 1}`).fill(text);
  await page.getByLabel('Option 2 is right').check();
  await press(page, 'Move up: Option 2');
  await page.getByLabel('Question type').fill('Particles');
  await press(page, 'Next question');
  await page.getByLabel('Answered by').selectOption('short');
  await page.getByRole('combobox', { name: 'Shared passage' }).selectOption('new');
  await field(page, 'Passage text').fill('밥을 ( ㉠ ).');
  await field(page, 'Accepted answers').fill('먹어요\n\n먹습니다\n');
  await field(page, 'Points').fill('4');
  await page.getByLabel('Question type').click();
  await page.getByRole('option', { name: 'Particles' }).click();
  await expect(page.getByText('읽기, points: 6 instead of 5')).toBeVisible();

  await page.getByLabel('Status').selectOption('published');
  await press(page, 'Save and continue');
  await expect(field(page, 'Option 4')).toHaveAttribute('aria-invalid', 'true');
  await expect(field(page, 'Option 4')).toBeFocused();
  await expectAccessible(page);
  await press(page, 'Remove: Option 4');
  await expect(page.getByText('Every question can be scored.', { exact: true })).toBeVisible();
  await press(page, 'Save and continue');
  await expect(page.getByText('Learners take version 1.')).toBeVisible();

  const [exam] = await school.api(`GET /admin/practice-exams?filter={"q":"${name}"}`);
  const [{ passages, questions }] = exam.sections;
  expect(exam).toMatchObject({ duration: 10, maxScore: 6 });
  expect(questions).toMatchObject([
    {
      text: '학교<u>에</u>',
      correct: 0,
      options: [{ text: '를' }, { text: '에' }, { text: '가' }],
    },
    {
      passageId: passages[0].id,
      category: 'Particles',
      blanks: [{ accepted: ['먹어요', '먹습니다'] }],
    },
  ]);
  await page.getByRole('link', { name: 'Practice exams' }).first().click();
  // The form has a Type of its own.
  await expect(page.getByRole('heading', { name: 'Practice exams', level: 1 })).toBeVisible();
  await page.getByRole('combobox', { name: 'Type' }).selectOption({ label: type });
  await expect(page.getByRole('rowheader')).toHaveText([name]);
  await expectAccessible(page);
});

test('on a phone, a teacher rearranges a published exam while a long recording uploads', async ({
  page,
  school,
}) => {
  const { id, sections } = await school.exam();
  await page.setViewportSize(PHONE);
  await page.goto(`/managerment/practice-exams/${id}?lng=en`);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/long-recordings', (route) => held.then(() => route.continue()));
  await page.getByRole('button', { name: 'Section settings' }).first().click();
  const buffer = Buffer.concat([Buffer.from('RIFF\0\0\0\0WAVEfmt ')], 11 * 1024 * 1024);
  await page.locator('[type=file]').setInputFiles({ name: 'a.wav', mimeType: 'audio/wav', buffer });
  await expect(page.getByText('Uploading…')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Save and continue' })).toBeDisabled();
  await page.getByRole('button', { name: 'Move down: Question 3' }).press('Enter');
  await expect(page.getByRole('listitem', { name: 'Section 3' })).toContainText('3 questions');
  await expect(page.getByRole('button', { name: 'Move down: Question 3' })).toBeFocused();
  await open(page, 5);
  await press(page, 'Duplicate');
  await field(page, 'Model answer').fill('');
  release();
  await open(page, 1);
  await expect(question(page, 6)).toContainText('Give a model answer.');
  await press(page, '쓰기: go to question 6');
  await field(page, 'Model answer').fill('등산을 한다.');
  await expectAccessible(page);
  await press(page, 'Save and continue');
  await expect(page.getByText('Learners take version 2.')).toBeVisible();

  const [listening, reading, writing] = (await school.api(`GET /admin/practice-exams/${id}`))
    .sections;
  expect(listening.audioId).toMatch(/^\w{24}$/);
  expect(reading.passages).toEqual(sections[1].passages);
  expect(writing.passages).toMatchObject([{ text: reading.passages[0].text }]);
  expect(writing.questions).toMatchObject([
    { id: sections[1].questions[1].id, passageId: writing.passages[0].id },
    ...sections[2].questions,
    { kind: 'essay', modelAnswer: '등산을 한다.' },
  ]);

  const warnings: string[] = [];
  page.on('dialog', (dialog) => {
    warnings.push(dialog.message());
    void dialog.dismiss();
  });
  await field(page, 'Model answer').fill('수영을 한다.');
  await page.getByRole('link', { name: 'Practice exams' }).click();
  await expect
    .poll(() => warnings)
    .toEqual(['Some changes are not saved. Leave this page anyway?']);
  await press(page, 'Save and continue');
  await expect(page.getByText('Learners take version 3.')).toBeVisible();
  await page.getByRole('link', { name: 'Practice exams' }).click();
  await expect(page.getByRole('heading', { name: 'Practice exams' })).toBeVisible();
  expect(warnings).toHaveLength(1);
});
