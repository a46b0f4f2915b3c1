import { expect, type Page } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { unique } from './support/school';

const APPLE = { word: '사과', meanings: { vi: 'quả táo' } };

const unit = (page: Page, number: number) => page.getByRole('listitem', { name: `Unit ${number}` });
const step = (page: Page, number: string) => page.getByRole('listitem', { name: `Step ${number}` });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function addStep(page: Page, kind: string) {
  await press(page, 'Add step');
  await page.getByRole('menuitem', { name: kind }).click();
}

async function pick(page: Page, number: string, name: string) {
  await step(page, number).getByRole('combobox').fill(name);
  await page.getByRole('option', { name }).click();
}

test.beforeEach(async ({ page, school }) => {
  await signIn(page, await school.account('teacher'));
});

test('a teacher builds a course, corrects the step that the server refuses, and publishes', async ({
  page,
  school,
}) => {
  const name = unique('Korean');
  const [words, exam] = [await school.group([APPLE]), await school.exam()];
  const draft = await school.api('POST /admin/grammar-groups', {
    name: unique('Endings'),
    language: 'ko',
    level: 'beginner',
  });
  await page.goto('/managerment/courses/create?lng=en');
  await page.getByLabel('Name').fill(name);
  await press(page, 'Add unit');
  await page.getByLabel('Unit title').fill('At the market');
  await addStep(page, 'Text lesson');
  await expect(step(page, '1.1').getByLabel('Title')).toBeFocused();
  await step(page, '1.1').getByLabel('Title').fill('Prices');
  await step(page, '1.1').getByRole('textbox', { name: 'Text' }).fill('Ask 얼마예요?');
  await step(page, '1.1').getByRole('switch').check();
  await addStep(page, 'Vocabulary group');
  await pick(page, '1.2', words.name);
  await addStep(page, 'Vocabulary group');
  await pick(page, '1.3', words.name);
  await addStep(page, 'Grammar group');
  await pick(page, '1.4', draft.name);
  await expect(step(page, '1.4')).toContainText('DraftLearners do not see this step');
  await addStep(page, 'Practice exam');
  await pick(page, '1.5', exam.name);
  await expect(step(page, '1.5')).toContainText('5 questions');

  await press(page, 'Save');
  await expect(step(page, '1.3').getByRole('combobox')).toHaveAttribute('aria-invalid', 'true');
  await expect(step(page, '1.2').getByRole('combobox')).toHaveAttribute('aria-invalid', 'false');
  await expectAccessible(page);
  await press(page, `Remove: Step 1.3: ${words.name}`);
  await press(page, 'Save');
  await press(page, `Publish: ${name}`);
  await expect(page.getByRole('row', { name })).toContainText('Published 1 unit · 4 steps');

  const [listed] = await school.api(`GET /admin/courses?filter=${JSON.stringify({ q: name })}`);
  const course = await school.api(`GET /admin/courses/${listed.id}`);
  expect(course.units[0].steps).toMatchObject([
    { kind: 'lesson', title: 'Prices', body: 'Ask 얼마예요?', free: true },
    { kind: 'vocabulary', groupId: words.id },
    { kind: 'grammar', groupId: draft.id },
    { kind: 'exam', examId: exam.id },
  ]);
});

test('a teacher reorders a course by keyboard on a narrow screen, and progress stays', async ({
  page,
  school,
}) => {
  const [kept, deleted] = [await school.group([APPLE]), await school.group([APPLE])];
  const lesson = (title: string) => ({ kind: 'lesson', title, body: 'Read this.' });
  const { id, units } = await school.api('POST /admin/courses', {
    name: unique('Korean'),
    level: 'beginner',
    status: 'published',
    units: [
      { title: 'One', steps: [{ kind: 'vocabulary', groupId: kept.id }, lesson('Greetings')] },
      { title: 'Two', steps: [{ kind: 'vocabulary', groupId: deleted.id }, lesson('Numbers')] },
      { title: 'Three', steps: [lesson('Dates')] },
    ],
  });
  const greetings = units[0].steps[1].id;
  const { token } = await school.learner();
  await school.api(`PUT /courses/${id}/lessons/${greetings}/completion`, undefined, token);
  await school.api(`DELETE /admin/vocabulary-groups/${deleted.id}`);

  await page.setViewportSize(PHONE);
  await page.goto(`/managerment/courses/${id}?lng=en`);
  await expect(step(page, '2.1')).toContainText('Deleted');
  await press(page, 'Unit 2');
  await page.getByRole('button', { name: 'Move down: Step 1.2' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Move down: Step 2.1: Greetings' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Move down: Step 2.2: Greetings' })).toBeFocused();
  await press(page, 'Move up: Unit 2');
  await expect(unit(page, 1).getByLabel('Unit title')).toHaveValue('Two');
  await press(page, 'Dates');
  await press(page, 'Move to another unit');
  await page.getByRole('menuitem', { name: '2. One' }).click();
  await expect(page.getByRole('button', { name: 'Move up: Step 2.2: Dates' })).toBeFocused();
  await press(page, 'Remove: Unit 3');
  await press(page, 'Remove: Step 1.3: Numbers');
  await press(page, 'Remove');
  await expectAccessible(page);
  await press(page, 'Save');
  await expect(page.getByRole('heading', { name: 'Courses' })).toBeVisible();

  expect((await school.api(`GET /courses/${id}`, undefined, token)).units).toMatchObject([
    { id: units[1].id, steps: [{ id: greetings, status: 'completed' }] },
    { id: units[0].id, steps: [{ groupId: kept.id }, { id: units[2].steps[0].id }] },
  ]);
});
