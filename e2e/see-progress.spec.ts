import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { asWords, button, FOOD } from './support/study';

test.use({ viewport: PHONE });

const ADDRESS = '/profile?tab=learning-progress';

test('a learner sees their figures, pictures and history', async ({ page, school }) => {
  const group = await school.group(asWords(FOOD.slice(0, 3)), { name: 'Breakfast' });
  const steps = Array.from({ length: 10 }, (_, at) => ({
    kind: 'lesson',
    title: `Story ${at}`,
    body: 'Text',
  }));
  const course = await school.api('POST /admin/courses', {
    name: 'Stories',
    level: 'beginner',
    status: 'published',
    units: [{ title: 'All', steps }],
  });
  const learner = await school.learner();
  const asLearner = (route: string, body?: object) => school.api(route, body, learner.token);
  const { words } = await asLearner(`GET /vocabulary-groups/${group.id}`);
  const run = { id: randomUUID(), mode: 'test', size: 3 };
  // Early on the day before yesterday in Hanoi, so that no hour of the run changes the figures.
  const start = Date.parse(new Date(Date.now() - 41 * 3_600_000).toISOString().slice(0, 10));
  for (const [at, given] of ['사과', '우유', '방'].entries())
    await asLearner('POST /study/answers', {
      id: randomUUID(),
      itemId: words[at].id,
      exercise: 'type-word',
      given,
      run,
      answeredAt: new Date(start + at * 40_000).toISOString(),
    });
  for (const { id } of course.units[0].steps)
    await asLearner(`PUT /courses/${course.id}/lessons/${id}/completion`);

  await signIn(page, learner);
  await page.goto('/profile');
  await page.getByRole('tab', { name: 'Learning progress' }).click();
  await expect(page.getByText('2 words known')).toBeVisible();
  await expect(
    page.getByRole('img', { name: '1 day of study in the last 26 weeks' }),
  ).toBeVisible();
  await page.getByText('Day by day').click();
  await expect(
    page.getByRole('region', { name: 'Activity' }).getByText(/: 3 items$/),
  ).toBeVisible();
  await expect(page.getByRole('region', { name: 'Reviews this coming week' })).toContainText(
    '3 reviews',
  );
  await expect(
    page.getByRole('region', { name: 'Most common mistakes' }).getByRole('listitem'),
  ).toHaveText(['Plain, tense or aspirated 1']);

  const rows = page
    .getByRole('tabpanel', { name: /Learning activities|Practice tests/ })
    .getByRole('listitem');
  await expect(rows).toHaveCount(10);
  await button(page, 'Show more').click();
  await expect(rows.nth(10).getByRole('definition')).toHaveText([
    /\d{4}/,
    'In progress',
    '2/3 learned',
    '1 min 20 sec',
  ]);

  await page.getByRole('tab', { name: 'Practice tests' }).click();
  await expect(page).toHaveURL(`${ADDRESS}&view=practice-tests`);
  await expect(rows.getByRole('definition')).toHaveText([
    /\d{4}/,
    'Completed',
    '2/3 correct',
    '1 min 20 sec',
  ]);
  await expectAccessible(page);

  await school.api(`DELETE /admin/vocabulary-groups/${group.id}`);
  await page.reload();
  await expect(rows).toContainText(['No longer available']);
  await expect(rows.getByRole('link')).toHaveCount(0);
});

test('each part that fails to load says so, and loads on a retry', async ({ page, school }) => {
  await signIn(page, await school.learner());
  await page.route(/\/api\/progress/, (route) => route.abort());
  await page.goto(ADDRESS);
  await expect(page.getByRole('heading', { name: 'Unable to load your progress' })).toBeVisible();
  await expect(
    page.getByRole('heading', { name: 'Unable to load the learning data' }),
  ).toBeVisible();
  await page.getByRole('tab', { name: 'Practice tests' }).click();
  await expect(
    page.getByRole('heading', { name: 'Unable to load the practice data' }),
  ).toBeVisible();

  await page.unrouteAll();
  await button(page, 'Try again').last().click();
  await expect(page.getByRole('heading', { name: 'No tests yet' })).toBeVisible();
  await button(page, 'Try again').click();
  await expect(page.getByText('0 words known')).toBeVisible();
  await expectAccessible(page);
});
