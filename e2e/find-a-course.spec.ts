import { expect, type Page } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { type School, unique } from './support/school';
import { answerQuestion, asWords, button, FOOD } from './support/study';

test.use({ viewport: PHONE });

const link = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name, exact: true });
const step = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name });
const lesson = {
  kind: 'lesson',
  title: 'Ordering food',
  body: '# Asking politely\nPut 주세요 after the thing.\n\n- 물 주세요: water, please\n- <b>빵</b> 주세요',
};
const publish = (school: School, name: string, steps: object[], level = 'beginner') =>
  school.api('POST /admin/courses', {
    name,
    level,
    description: 'Eat out and shop in Korean.',
    status: 'published',
    units: [{ title: 'At the table', steps }],
  });

test('a visitor narrows the courses and the sections, and the address keeps the filters', async ({
  page,
  school,
}) => {
  const tag = unique('Seoul');
  const group = await school.group(asWords(FOOD), { name: `${tag} food` });
  await publish(school, `${tag} words`, [{ kind: 'vocabulary', groupId: group.id }]);
  await publish(school, `${tag} stories`, [lesson], 'advanced');
  const found = page.getByRole('main').getByRole('link', { name: tag });

  await page.goto('/courses');
  await page.getByRole('searchbox').fill(tag);
  await expect(page).toHaveURL(`/courses?q=${tag}`);
  await expect(found).toHaveText([`${tag} words`, `${tag} stories`, `${tag} food`]);
  await expect(page.getByRole('region', { name: 'Grammar groups' })).toContainText(
    'No group matches',
  );
  await expect(page.getByRole('region', { name: 'Practice tests' })).toContainText(
    'No practice test matches',
  );
  await expect(link(page, 'See all')).toHaveAttribute('href', `/vocabulary-groups?q=${tag}`);
  await expectAccessible(page);

  await page.getByLabel('Skill').selectOption('Reading');
  await expect(found).toHaveText([`${tag} stories`]);
  await page.getByLabel('Level').selectOption('Beginner');
  await page.reload();
  await expect(page.getByText('No course matches.')).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveValue(tag);
  await button(page, 'Clear filters').click();
  await expect(page).toHaveURL('/courses');
});

test('Continue leads through a lesson and a group, and the path keeps up', async ({
  page,
  school,
}) => {
  const pairs = FOOD.slice(0, 4);
  const group = await school.group(asWords(pairs), { name: 'Food and drink' });
  const course = await publish(school, 'Everyday Korean', [
    lesson,
    { kind: 'vocabulary', groupId: group.id },
    { ...lesson, title: 'Paying' },
  ]);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'speechSynthesis', { value: undefined }),
  );
  await signIn(page, await school.learner());
  await page.goto(`/courses/${course.id}`);
  await link(page, 'Start the course').click();
  await expect(page.getByRole('heading', { name: 'Asking politely' })).toBeVisible();
  await expect(page.locator('article [lang=ko]')).toHaveText([
    '주세요',
    '물 주세요',
    '빵',
    '주세요',
  ]);
  await expect(page.locator('article li').last()).toHaveText('<b>빵</b> 주세요');
  await expectAccessible(page);

  await button(page, 'Mark as read and continue').click();
  await page.getByRole('link', { name: /^Learn/ }).click();
  await answerQuestion(page, pairs);
  await page.getByLabel('Leave, keeping my place').click();
  await link(page, 'Back to the course').click();
  await expect(step(page, 'Food and drink')).toContainText('1/4 learned');
  await expect(step(page, 'Food and drink')).toHaveAttribute('aria-current', 'step');
  await expect(step(page, 'Ordering food')).toContainText('Completed');
  await expect(page.getByText('1 of 3 steps done', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Study daily or set an exam date').click();
  await expect(page.getByRole('dialog').getByLabel('Course', { exact: true })).toHaveValue(
    course.id,
  );
});

test('a learner without a plan sees what is locked, and a course that has gone says so', async ({
  page,
  school,
}) => {
  const course = await publish(school, 'Paid Korean', [
    lesson,
    { ...lesson, title: 'A taste', free: true },
  ]);
  await signIn(page, await school.account('student'));
  await page.goto(`/courses/${course.id}`);
  await expect(step(page, 'Ordering food')).toContainText('Needs a plan');
  await expectAccessible(page);
  await link(page, 'Start the course').click();
  await button(page, 'Mark as read and continue').click();
  await expect(step(page, 'A taste')).toContainText('Completed');
  await link(page, 'Continue').click();
  await expect(page.getByRole('heading', { name: 'This lesson needs a plan' })).toBeVisible();
  await expect(page.getByText('covers Korean opens “Ordering food”')).toBeVisible();
  await expect(link(page, 'See the plans')).toHaveAttribute('href', /language=ko&next=.*lessons/);

  await school.api(`DELETE /admin/courses/${course.id}`);
  await link(page, 'Back to the course').click();
  await expect(page.getByRole('heading', { name: 'Course not found' })).toBeVisible();
});
