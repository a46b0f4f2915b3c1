import { choice } from '../shared/src/testing/papers';
import { expect, type Page } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { type School, unique } from './support/school';

test.use({ viewport: PHONE, locale: 'en-US' });

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const question = (page: Page, number: number) =>
  page.getByRole('article', { name: `Question ${number}`, exact: true });

/** Sits an exam through the API. `values` are in the order of its questions. */
async function sit(school: School, { token }, exam, values: unknown[], mode = 'practice') {
  const { id, questions } = await school.api(
    `POST /practice-tests/${exam.id}/attempts`,
    { mode },
    token,
  );
  for (const [at, value] of values.entries())
    await school.api(`PUT /attempts/${id}/answers/${questions[at].id}`, { value }, token);
  return school.api(`POST /attempts/${id}/submit`, undefined, token);
}

const blueprint = (school: School, points: number, fields: object) =>
  school.api('POST /admin/exam-blueprints', {
    name: unique('Format'),
    sections: [{ name: 'All', skill: 'read', questions: 5, minutes: 60, points }],
    ...fields,
  });

const LEVELS = [
  { name: '1', from: 10 },
  { name: '2', from: 30 },
];

test('a learner reads a provisional result, and finds it again once it is marked and the exam is gone', async ({
  page,
  school,
}) => {
  const [learner, format] = [
    await school.learner(),
    await blueprint(school, 50, { levels: LEVELS }),
  ];
  const exam = await school.exam({ type: format.id });
  await sit(school, learner, exam, [0], 'timed');
  const attempt = await sit(school, learner, exam, [
    0,
    3,
    2,
    ['먹을래요', '사요'],
    '주말에 <b>산</b>에 가요.',
  ]);
  await signIn(page, learner);
  await page.goto(`/practice-tests/${exam.id}/result`);

  const main = page.getByRole('main');
  await expect(page.getByRole('heading', { name: 'Level 1' })).toBeVisible();
  for (const text of ['12/50', '18 more points to level 2', '1 essay awaits', 'untimed practice'])
    await expect(main).toContainText(text);
  await expect(
    page.getByRole('region', { name: 'Score by section' }).getByRole('listitem'),
  ).toHaveText([/듣기.*4\/4/, /읽기.*3\/6/, /쓰기.*5\/40/]);
  await expect(page.getByRole('region', { name: 'Strengths' }).getByRole('listitem')).toHaveText([
    /조사.*7\/7/,
    /빈칸.*0\/3/,
  ]);
  await expect(question(page, 1)).toContainText(/학교에 가요.*marks where someone goes/s);
  await expect(question(page, 4)).toContainText(
    /Blank ㉠: Correct.*Blank ㉡: Incorrect사요Accepted: 살게요/s,
  );
  await expectAccessible(page);

  const essay = question(page, 5);
  await expect(essay).toContainText(
    /Awaiting marking.*<b>산<\/b>.*17 characters · under the 200.*자전거를 탄다/s,
  );
  await essay.getByRole('slider', { name: 'Content' }).fill('15');
  await button(page, 'Save my score').click();
  await expect(essay).toContainText('You gave yourself 15/30.');
  await expect(main).toContainText('12/50');

  await page.getByRole('tab', { name: 'Incorrect (2)' }).click();
  await expect(page.getByRole('heading', { level: 4 })).toHaveText(['Question 3', 'Question 4']);
  await expect(page.getByRole('tabpanel')).toContainText('다음을 읽고 답하십시오.');
  await question(page, 3).getByRole('button', { name: 'Report this question' }).click();
  await button(page, 'Send to the teachers').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('tab', { name: 'Correct (2)', exact: true }).click();
  await expect(page.getByRole('heading', { level: 4 })).toHaveText(['Question 1', 'Question 2']);
  await link(page, /4\/50/).click();
  await expect(page.getByRole('heading', { name: 'No level yet' })).toBeVisible();

  await school.api(`PUT /admin/attempts/${attempt.id}/marks/${attempt.questions[4].id}`, {
    points: 20,
    comment: 'Write more.',
  });
  await school.api(`DELETE /admin/practice-exams/${exam.id}`);
  await page.goto('/profile?tab=learning-progress&view=practice-tests');
  await expect(page.getByRole('listitem').filter({ hasText: exam.name })).toHaveText([
    /32\/50 points.*5\/5 answered/,
    /4\/50 points.*1\/5 answered/,
  ]);
  await link(page, exam.name).click();
  await expect(page.getByRole('heading', { name: 'Level 2' })).toBeVisible();
  await expect(essay).toContainText(/Teacher's mark: 20\/30Write more\./);
  await expect(question(page, 3)).toContainText('Reported');
  await expect(main).toContainText('no longer offered');
  await expect(main).not.toContainText('Provisional');
  await expect(link(page, 'Retake')).toBeHidden();
});

test('a long exam with a target is found in the list, and reviewed ten questions at a time', async ({
  page,
  school,
}) => {
  const [learner, format] = [await school.learner(), await blueprint(school, 104, { target: 60 })];
  const questions = Array.from({ length: 104 }, (_, at) => choice(`문제 ${at + 1}`, 0));
  const exam = await school.exam({
    type: format.id,
    sections: [{ name: '읽기', skill: 'read', questions }],
  });
  const course = await school.api('POST /admin/courses', {
    name: unique('Course'),
    level: 'beginner',
    status: 'published',
    units: [{ title: 'Finals', steps: [{ kind: 'exam', examId: exam.id }] }],
  });
  await page.goto(`/courses?q=${exam.name}`);
  await link(page, 'See all').click();
  await expect(page).toHaveURL(`/practice-tests?q=${exam.name}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Practice tests');
  await page.getByRole('combobox', { name: 'Skill' }).selectOption('listen');
  await expect(page.getByText('No practice test matches')).toBeVisible();
  await page.getByRole('combobox', { name: 'Skill' }).selectOption('read');
  await expect(page.getByText(`${format.name} · 60 minutes · 104 questions`)).toBeVisible();
  await expectAccessible(page);

  await signIn(page, learner);
  const result = `/practice-tests/${exam.id}/result?course=${course.id}`;
  await page.goto(result);
  await expect(page).toHaveURL(`/practice-tests/${exam.id}?course=${course.id}`);
  await sit(school, learner, exam, [0, 0, 1], 'timed');
  await page.route('**/api/attempts/*', (route) => route.abort(), { times: 1 });
  await page.goto(result);
  await expect(page.getByRole('heading', { name: 'Failed to load exam' })).toBeVisible();
  await button(page, 'Try again').click();
  await expect(page.getByText('You are 58 points below it')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(10);
  await button(page, 'Next').click();
  await expect(question(page, 11)).toBeFocused();
  await page.getByText('Go to a question').click();
  await button(page, 'Question 103: Not answered').click();
  await expect(question(page, 103)).toBeInViewport();
  await expect(button(page, 'Next')).toBeDisabled();
  await link(page, 'Back to the course').click();
  await expect(page.getByRole('listitem').filter({ hasText: exam.name })).toContainText(
    'Completed',
  );

  await page.goto(`/practice-tests/${exam.id}/result?attempt=${'0'.repeat(24)}`);
  await expect(page.getByRole('heading', { name: 'Exam not found' })).toBeVisible();
});

test('missed questions are tried again in the notebook, and leave it when right', async ({
  page,
  school,
}) => {
  const learner = await school.learner();
  const exam = await school.exam();
  await sit(school, learner, exam, [0]);
  await signIn(page, learner);
  await page.goto(`/practice-tests/${exam.id}/result`);
  await expect(link(page, 'Retake')).toBeVisible();
  // Questions left blank are not in the notebook.
  await expect(link(page, 'Retry mistakes in the notebook')).toBeHidden();
  await sit(school, learner, exam, [1, 3, 1, ['먹을까요', '사요']]);
  await page.goto(`/practice-tests/${exam.id}/result`);
  await link(page, 'Retry mistakes in the notebook').click();
  await expect(page).toHaveURL('/mistakes?tab=exams');
  await expect(page.getByRole('tab', { name: 'Exam questions', selected: true })).toBeVisible();
  const card = page.getByRole('article');
  await expect(card).toContainText('Question 11/2');
  await expect(card).not.toContainText(/marks where someone goes|학교에 가요/);
  await page.getByRole('radio').nth(2).check();
  await button(page, 'Check').click();
  await expect(card).toContainText(/2 misses.*학교에 가요.*It stays.*marks where someone goes/s);
  await expectAccessible(page);
  await button(page, 'Continue').click();

  await page.getByRole('textbox').first().fill('먹을래요');
  await page.getByRole('textbox').last().fill('살게요');
  await button(page, 'Check').click();
  await expect(card).toContainText(/Blank ㉡: Correct.*It has left/s);
  await button(page, 'Continue').click();
  await expect(card).toContainText('Question 11/1');
  await page.getByRole('radio').first().check();
  await button(page, 'Check').click();
  await button(page, 'Continue').click();
  await expect(page.getByText('No exam questions to retry')).toBeVisible();
});
