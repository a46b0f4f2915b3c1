import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import type { School } from './support/school';

/** A new learner submits these answers, in the order of the questions. */
async function sit(school: School, examId: string, values: unknown[]) {
  const { token, user } = await school.account('student');
  const { id, questions } = await school.api(`POST /practice-tests/${examId}/attempts`, {}, token);
  for (const [at, value] of values.entries())
    await school.api(`PUT /attempts/${id}/answers/${questions[at].id}`, { value }, token);
  await school.api(`POST /attempts/${id}/submit`, {}, token);
  return {
    id,
    questions,
    token,
    user,
    read: () => school.api(`GET /attempts/${id}`, undefined, token),
  };
}

const rows = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');

test.beforeEach(async ({ page, school }) => signIn(page, await school.account('teacher')));

test('a teacher marks the essay that has waited longest, overrules a key and goes on', async ({
  page,
  school,
}) => {
  const exam = await school.exam({ free: true });
  const first = await sit(school, exam.id, [
    0,
    3,
    0,
    ['먹읍시다', '살게요'],
    '<u>주말</u>에\n운동한다.',
  ]);
  const second = await sit(school, exam.id, [1, 3, 1, null, '집에서 쉰다.']);
  await page.setViewportSize(PHONE);
  await page.goto('/managerment?lng=en');
  await page.getByRole('link', { name: 'Mark now' }).click();
  const queue = rows(page, 'Marking').filter({ hasText: exam.name });
  await expect(queue).toContainText([first.user.name, second.user.name]);
  await queue.first().getByRole('link', { name: 'Mark 1 essay' }).click();

  const essay = page.getByRole('region', { name: '쓰기 · Question 5' });
  await expect(page.getByRole('tabpanel').getByRole('heading').first()).toHaveText(
    '쓰기 · Question 5',
  );
  await expect(essay).toContainText('<u>주말</u>에');
  await expect(essay).toContainText('15 charactersUnder the minimum of 200');
  await expect(essay).toContainText('나는 주말마다 공원에서 자전거를 탄다.');
  await essay.getByLabel('Points (0–30)').fill('31');
  await essay.getByRole('button', { name: 'Save the mark' }).click();
  await expect(essay).toContainText('Enter 0 to 30');
  await essay.getByLabel('Content (0–20)').fill('12,5');
  await essay.getByLabel('Language (0–10)').fill('6');
  await essay.getByLabel('Comment for the learner').fill('Viết dài hơn nhé.');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Next to mark' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('tab', { name: 'All (5)' }).click();
  await expect(page.locator('main u')).toHaveText(['친구']);
  await expect(essay.getByLabel('Points (0–30)')).toHaveValue('18.5');
  await essay.getByRole('button', { name: 'Save the mark' }).click();
  await expect(page.getByText('30.5 / 50')).toBeVisible();

  const short = page.getByRole('region', { name: '쓰기 · Question 4' });
  await short.getByRole('button', { name: 'Give other points' }).click();
  await short.getByLabel('Points (0–10)').fill('10');
  await short.getByRole('button', { name: 'Save the mark' }).click();
  await expect(page.getByText('35.5 / 50')).toBeVisible();
  await expect(short).toContainText('Marked');
  const { score, result } = await first.read();
  expect([score, result.awaiting, result.review[4].mark.comment]).toEqual([
    35.5,
    0,
    'Viết dài hơn nhé.',
  ]);

  await page.getByRole('link', { name: 'Next to mark' }).click();
  await expect(page).toHaveURL(new RegExp(`/attempts/${second.id}$`));
  await expect(essay.getByLabel('Points (0–30)')).toHaveValue('');
  await page.goto(`/managerment/attempts/${exam.id}?lng=en`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});

test('a teacher reads the results, finds a wrong key, regrades and closes its report', async ({
  page,
  school,
}) => {
  const exam = await school.exam({ free: true });
  const [best, , , , worst] = await Promise.all(
    [
      [0, 3, 2],
      [0, 0, 2],
      [1, 3, 2],
      [1, 0, 1],
      [1, 0, 2],
    ].map((values) => sit(school, exam.id, values)),
  );
  const report = { reason: 'key', note: 'Em nghĩ là 가.' };
  await school.api(
    `PUT /attempts/${best!.id}/reports/${best!.questions[2].id}`,
    report,
    best!.token,
  );

  await page.goto(`/managerment/practice-exams/${exam.id}/results?lng=en`);
  await page.getByLabel('Sort by').selectOption('Highest score');
  await expect(rows(page, 'Results')).toContainText([
    '7 / 50',
    '4 / 50',
    '3 / 50',
    '3 / 50',
    '0 / 50',
  ]);
  await expectAccessible(page);
  await page.getByRole('searchbox').fill(worst!.user.email);
  await expect(rows(page, 'Results')).toHaveCount(1);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  const exported = await readFile(await (await download).path(), 'utf8');
  expect(exported.match(/[\w-]+@example\.com/g)).toEqual([worst!.user.email]);
  await page.getByLabel('Mode').selectOption('Practice');
  await expect(page.getByText('Nothing matches')).toBeVisible();

  await page.getByRole('tab', { name: 'Questions' }).click();
  await page.getByLabel('Sort by').selectOption('Keys to check first');
  await expect(rows(page, 'Questions').first()).toContainText(
    /Question 3.*Hard 20% of points earned.*② 를 Key 1③ 가\s+4.*more learners chose ③/,
  );
  await expectAccessible(page);

  exam.sections[1].questions[1].correct = 2;
  exam.sections[0].questions[0].options[0].text = '에서';
  await school.api(`PUT /admin/practice-exams/${exam.id}`, { sections: exam.sections });
  await page.getByRole('tab', { name: 'Regrade' }).click();
  await page.reload();
  await expect(rows(page, 'Changed keys')).toContainText(['읽기 · Question 3']);
  await expect(rows(page, 'Rewritten questions')).toContainText(['듣기 · Question 1']);
  await expect(page.getByRole('row', { name: best!.user.name }).getByRole('cell')).toHaveText([
    best!.user.name,
    '7',
    '10 +3',
  ]);
  await expectAccessible(page);
  expect((await best!.read()).score).toBe(7);
  await page.getByRole('button', { name: 'Regrade 5 attempts' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Regrade' }).click();
  await expect(rows(page, 'Earlier regrades')).toContainText([
    '5 attempts regraded by version 2. 5 scores changed.',
  ]);
  await expect(page.getByText('Nothing to regrade')).toBeVisible();
  expect((await best!.read()).score).toBe(10);

  await page.getByRole('tab', { name: 'Reports (1)' }).click();
  await page.getByRole('button', { name: 'Resolve' }).click();
  await expect(page.getByText('No open reports')).toBeVisible();
  await page.getByLabel('Status').selectOption('Resolved');
  await page.getByRole('button', { name: 'Reopen' }).click();
  await expect(page.getByRole('tab', { name: 'Reports (1)' })).toBeVisible();
  await page.getByRole('link', { name: 'Reported questions' }).click();
  await expect(rows(page, 'Reported questions').filter({ hasText: exam.name })).toContainText(
    report.note,
  );
  await expectAccessible(page);
});
