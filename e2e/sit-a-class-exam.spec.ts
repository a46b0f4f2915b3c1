import { choice } from '../shared/src/testing/papers';
import { expect } from '@playwright/test';
import { expectSaved, option } from './support/exam-taking';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { button } from './support/study';

test.use({ viewport: PHONE });

const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString();

test("a class's exam opens, follows a moved due time, and keeps its result back", async ({
  page,
  school,
}) => {
  const sections = [{ name: '읽기', skill: 'read', questions: [choice('학교(  ) 가요.', 0)] }];
  const [exam, learner, { id: classId, code }] = await Promise.all([
    school.exam({ name: 'Week 3 quiz', classOnly: true, duration: 30, sections }),
    school.learner(),
    school.api('POST /admin/classes', { name: 'Evening A' }),
  ]);
  await school.api('POST /classes/join', { code }, learner.token);
  const { id } = await school.api('POST /admin/assignments', {
    classId,
    kind: 'exam',
    contentId: exam.id,
    opensAt: inMinutes(5),
    dueAt: inMinutes(10),
  });
  async function move(times: object) {
    await school.api(`PUT /admin/assignments/${id}`, times);
    await page.evaluate(() => {
      window.dispatchEvent(new Event('focus'));
      window.dispatchEvent(new Event('online'));
    });
  }

  await signIn(page, learner);
  await page.goto('/');
  await page.getByRole('region', { name: 'Assignments' }).getByText('Week 3 quiz').click();
  await expect(page.getByText('It has not opened yet')).toBeVisible();
  await expect(button(page, 'Start the exam')).toBeHidden();

  await move({ opensAt: null });
  await expect(page.getByText('The exam takes 30 minutes, but you will have only 9')).toBeVisible();
  await expect(button(page, 'Practise without a clock')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Start the exam').click();
  await expect(page.getByRole('timer')).toHaveText(/^09:/);
  await option(page, 1).check();
  await expectSaved(page);

  await move({ dueAt: inMinutes(20) });
  await expect(page.getByRole('timer')).toHaveText(/^(19:|20:00)/);
  await expect(page.getByText('Your teacher moved the closing time')).toBeVisible();
  await button(page, 'Submit exam').first().click();
  await button(page, 'Submit').click();
  await expect(page.getByRole('heading', { name: 'Handed in: Week 3 quiz' })).toBeVisible();
  await expectAccessible(page);

  await page.goto('/profile?tab=learning-progress&view=practice-tests');
  await expect(page.getByText(/^Handed in, results: /)).toBeVisible();
  await page.getByRole('link', { name: 'Week 3 quiz' }).click();
  await expect(page.getByText('Your score and the answers come out')).toBeVisible();
  await page.getByRole('link', { name: 'My classes' }).click();
  const row = page.getByRole('region', { name: 'Evening A' }).getByRole('listitem');
  await expect(row).toContainText('Handed in, results once it is due');
  await expect(row).not.toContainText('Score');
});
