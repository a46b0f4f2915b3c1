import { expect } from '@playwright/test';
import { choice } from '../shared/src/testing/papers';
import { removeClipboard } from './support/clipboard';
import { expectSaved, option } from './support/exam-taking';
import { expectAccessible, signIn, test } from './support/fixtures';
import { asWords, button, FOOD } from './support/study';

// Far from the school, whose clock the due time must follow.
test.use({ timezoneId: 'Europe/Berlin' });

const ESSAY = { kind: 'essay', text: '주말에 무엇을 합니까?', points: 9, modelAnswer: '쉰다.' };
const sections = [
  { name: '쓰기', skill: 'write', questions: [choice('학교(  ) 가요.', 0), ESSAY] },
];

test('a class is made, joined and set an exam, which is sat, marked and shown in the gradebook', async ({
  page,
  browser,
  school,
}) => {
  const [teacher, learner] = await Promise.all([
    school.account('teacher'),
    school.learner(),
    school.exam({ name: 'Weekend essay', sections }),
    school.exam({ name: 'Weekend draft', sections, status: 'draft' }),
  ]);
  const refused: string[] = [];
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));

  await signIn(page, teacher);
  await page.goto('/managerment/classes?lng=en');
  await page.getByRole('link', { name: 'New class' }).first().click();
  await page.getByLabel('Name').fill('Evening A');
  await button(page, 'Save').click();
  await expect(page).toHaveURL(/\/classes\/\w{24}$/);
  const code = await page.getByText(/^\w{4}-\w{4}$/).innerText();

  await removeClipboard(page);
  await button(page, 'Copy: Class code').click();
  await expect(page).toHaveTitle(code.replace('-', ''));

  const pupil = await browser.newPage({ baseURL: school.url, locale: 'en' });
  await signIn(pupil, learner);
  await pupil.goto('/classes?lng=en');
  await pupil.getByLabel('Class code').fill(code);
  await button(pupil, 'Find the class').click();
  await button(pupil, 'Join the class').click();
  await expect(pupil.getByText('You have joined Evening A')).toBeVisible();

  await page.getByRole('link', { name: 'New assignment' }).click();
  await page.getByLabel('Kind').selectOption('Exam');
  await page.getByLabel('Group or exam').click();
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Weekend essay']);
  await page.getByRole('option', { name: 'Weekend essay' }).click();
  await page.getByLabel('Due').fill('2099-01-01T06:30');
  await button(page, 'Save').click();
  await expect(
    page.getByRole('tabpanel', { name: 'Assignments' }).locator('time').last(),
  ).toHaveAttribute('datetime', '2098-12-31T23:30:00.000Z');

  await pupil.goto('/');
  await pupil.getByRole('region', { name: 'Assignments' }).getByText('Weekend essay').click();
  await button(pupil, 'Start the exam').click();
  await option(pupil, 1).check();
  await button(pupil, 'Next').click();
  await pupil.getByRole('textbox', { name: 'Your answer' }).fill('주말에 친구를 만난다.');
  await expectSaved(pupil);
  await button(pupil, 'Submit exam').first().click();
  await button(pupil, 'Submit').click();
  await expect(pupil).toHaveURL(/result\?attempt=/);

  await page.getByRole('tab', { name: 'Gradebook' }).click();
  const cells = page.getByRole('row', { name: learner.user.name }).getByRole('cell');
  await expect(cells).toHaveText(['–', 'To mark', '–']);

  await page.getByRole('navigation').getByRole('link', { name: 'Marking' }).click();
  await expect(page.getByRole('list', { name: 'Marking' })).toContainText(
    /Weekend essay.*Evening A.*주말에 친구를 만난다/,
  );
  await page.getByRole('link', { name: 'Mark 1 essay' }).click();
  await page.getByLabel('Points (0–9)').fill('7');
  await page.getByLabel('Comment for the learner').fill('Một câu nữa nhé.');
  await button(page, 'Save the mark').click();
  await expect(page.getByRole('link', { name: 'Nothing is waiting' })).toBeVisible();

  await pupil.goto('/');
  await pupil.getByRole('link', { name: /^Notifications, \d unread/ }).click();
  await pupil.getByRole('link', { name: /A teacher marked your writing/ }).click();
  await expect(pupil).toHaveURL(/result\?attempt=/);
  await expect(pupil.getByText('Một câu nữa nhé.')).toBeVisible();
  await pupil.close();

  await page.goto('/managerment');
  await page.getByRole('link', { name: /^Evening A/ }).click();
  await page.getByRole('tab', { name: 'Gradebook' }).click();
  await expect(cells).toHaveText(['80%', '8 / 10 Done', '–']);
  await expectAccessible(page);

  await page.getByRole('navigation').getByRole('link', { name: 'Overview' }).click();
  await page.getByRole('list', { name: 'Your classes' }).getByText('Evening A').click();
  await expect(page).toHaveURL(/\/classes\/\w{24}$/);
  expect(refused).toEqual([]);
});

test('a group that is opened from an assignment leads back to the class', async ({
  page,
  school,
}) => {
  const [group, learner, { id: classId, code }] = await Promise.all([
    school.group(asWords(FOOD)),
    school.learner(),
    school.api('POST /admin/classes', { name: 'Morning B' }),
  ]);
  await school.api('POST /classes/join', { code }, learner.token);
  const work = { classId, kind: 'vocabulary', contentId: group.id, dueAt: '2099-01-01T00:00:00Z' };
  await school.api('POST /admin/assignments', work);
  await signIn(page, learner);
  await page.goto('/classes?lng=en');
  await page.getByRole('link', { name: group.name }).click();
  await page.getByRole('link', { name: 'Flashcards' }).click();
  await page.getByRole('link', { name: /^Leave/ }).click();
  await page.getByRole('link', { name: 'My classes' }).click();
  await expect(page.getByRole('heading', { name: 'Morning B' })).toBeVisible();
});
