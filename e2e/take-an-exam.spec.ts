import { SECTIONS } from '../shared/src/testing/papers';
import { expect } from '@playwright/test';
import { removeClipboard } from './support/clipboard';
import { cutOff, reportSavesLater } from './support/connection';
import {
  expectQuestion,
  expectSaved,
  finishSection,
  option,
  removeVoices,
  sit,
  upload,
} from './support/exam-taking';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { button } from './support/study';

test.use({ viewport: PHONE });

const RESULT = /\/result\?attempt=/;

test('in an imported exam, ten answers given offline survive a reload, and all of them are scored', async ({
  page,
  context,
  school,
}) => {
  const keys = [2, 4, 1, 3, 3, 1, 4, 2, 2, 1, 3, 4];
  const aiken = keys.map(
    (key, at) =>
      `${at + 1}번째 빈칸에 알맞은 것은?\nA. 에\nB. 를\nC. 가\nD. 와\nANSWER: ${'ABCD'[key - 1]}`,
  );
  const exam = await upload(
    school,
    '/admin/imports/exam',
    new File([aiken.join('\n\n')], 'Reading.txt'),
  );
  await school.api(`PUT /admin/practice-exams/${exam.id}`, { status: 'published' });
  const learner = await school.learner();
  await signIn(page, learner);
  await page.goto(`/practice-tests/${exam.id}`);
  await button(page, 'Start the exam').click();
  await option(page, keys[0]).check();
  await expectSaved(page);

  await context.setOffline(true);
  for (const [at, key] of keys.slice(1, 11).entries()) {
    await button(page, 'Next').click();
    await expectQuestion(page, at + 2);
    await page.keyboard.press(String(key));
  }
  await expect(page.getByText('10 answers are only on this device')).toBeVisible();
  await button(page, 'Flag').click();
  await button(page, 'Questions: 11/12 answered').click();
  await expect(button(page, 'Question 11, Answered, Flagged')).toHaveAttribute(
    'aria-current',
    'step',
  );
  await expectAccessible(page);
  await button(page, 'Submit exam').click();
  await expect(page.getByText('1 question is unanswered: 12')).toBeVisible();
  await button(page, 'Submit').click();
  await expect(page.getByRole('alert')).toContainText(
    'Failed to submit exam10 answers have not been sent',
  );
  await expectAccessible(page);

  // No save gets through before the reload, so it is the device that must have kept them.
  const reconnect = await cutOff(page, '/answers/');
  await context.setOffline(false);
  await page.reload();
  await expect(option(page, keys[10])).toBeChecked();
  await reconnect();
  await option(page, keys[10]).press('Enter');
  await expectQuestion(page, 12);
  await option(page, keys[11]).check();
  // An arrow moves between questions, and never to another option.
  await page.keyboard.press('ArrowRight');
  await button(page, 'Submit exam').click();
  await button(page, 'Submit').click();
  await expect(page.getByText('Your exam is submitted.')).toBeVisible();
  await expect(page).toHaveURL(RESULT);
  const { attempts } = await school.api(`GET /practice-tests/${exam.id}`, undefined, learner.token);
  expect(attempts).toMatchObject([{ score: attempts[0].maxScore }]);
});

test('with no voice, inside a chat app: the sound check, each section in turn, and an essay', async ({
  page,
  school,
}) => {
  const [exam, learner] = await Promise.all([school.exam(), school.learner()]);
  await removeVoices(page);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'userAgent', { value: 'Android Zalo' }),
  );
  await signIn(page, learner);
  await page.goto(`/practice-tests/${exam.id}?course=${exam.id}`);
  await expect(page.getByRole('link', { name: 'Back to the course' })).toHaveAttribute(
    'href',
    `/courses/${exam.id}`,
  );
  await expectAccessible(page);
  await button(page, 'Start the exam').click();
  await expect(page.getByRole('dialog')).toContainText(/no Korean voice.*Zalo's own browser/);
  await expectAccessible(page);
  await removeClipboard(page);
  await button(page, 'Copy link').click();
  await expect(page).toHaveTitle(page.url());
  const details = () => school.api(`GET /practice-tests/${exam.id}`, undefined, learner.token);
  expect((await details()).open).toEqual([]);
  await button(page, 'Start anyway').click();

  await button(page, 'Show the text').click();
  await expect(page.getByText('남자: 학교에 가요.')).toBeVisible();
  await option(page, 1).check();
  await expectAccessible(page);
  await finishSection(page);
  await expect(page.getByRole('timer')).toHaveText(/20:00|19:5/);
  await expect(button(page, 'Previous')).toBeDisabled();
  await expect(page.locator('u')).toHaveText('친구');
  await option(page, 4).check();
  await expectAccessible(page);
  await button(page, 'Report this question').click();
  await button(page, 'Send to the teachers').click();
  await expect(page.getByText('The teachers have your report.')).toBeVisible();
  await button(page, 'Next').click();
  await finishSection(page);

  await page.getByRole('textbox', { name: 'Blank ㉠' }).fill('먹을까요');
  await page.getByRole('textbox', { name: 'Blank ㉡' }).fill('살게');
  await button(page, 'Korean keyboard').click();
  await page.getByRole('textbox', { name: 'Blank ㉡' }).focus();
  for (const key of 'ㅇㅛ') await button(page, key).click();
  await expectAccessible(page);
  await button(page, 'Next').click();
  const essay = page.getByRole('textbox', { name: 'Your answer' });
  await essay.fill('주말에 1시간');
  await button(page, 'New line').click();
  const ime = await page.context().newCDPSession(page);
  for (const text of ['ㅈ', '자', '잔'])
    await ime.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  await ime.send('Input.insertText', { text: '잔다' });
  await expect(page.getByText('9 characters · at least 191 more')).toBeVisible();
  await page.reload();
  await expect(essay).toHaveValue('주말에 1시간\n잔다');
  await expectAccessible(page);
  await button(page, 'Submit exam').click();
  await button(page, 'Submit').click();
  await expect(page).toHaveURL(/result\?attempt=.*&course=/);
  expect((await details()).attempts).toMatchObject([{ score: 4 + 3 + 10, awaiting: 1 }]);
});

test("the device's date moves nothing, and time that passes offline ends the exam honestly", async ({
  page,
  context,
  school,
}) => {
  await page.clock.install({ time: new Date('2001-01-01') });
  const { attempt, call, stored } = await sit(page, school);
  await page.clock.setSystemTime(new Date('2090-01-01'));
  await option(page, 1).check();
  await expectSaved(page);
  await expect(page.getByRole('timer')).toHaveText(/10:00|09:[345]/);
  const { answers, serverTime } = await stored();
  const age = Date.parse(serverTime) - Date.parse(answers[attempt.questions[0].id].answeredAt);
  expect(Math.abs(age)).toBeLessThan(30_000);

  await context.setOffline(true);
  await page.clock.fastForward('10:00');
  await expectQuestion(page, 2);
  await option(page, 4).check();
  await page.clock.fastForward('50:00');
  await expect(page.getByRole('alert')).toContainText('1 answer is only on this device');
  await expectAccessible(page);
  // The server's own clock cannot be hurried, so the attempt is closed by hand.
  await call(`POST /attempts/${attempt.id}/submit`);
  await context.setOffline(false);
  await expect(page).toHaveURL(RESULT);
  await expect(page.getByText(/^1 exam answer reached the school after/)).toBeVisible();
  expect((await stored()).score).toBe(4);
});

test('at the deadline it sends what is being typed, and submits', async ({ page, school }) => {
  await page.clock.install();
  const { stored } = await sit(page, school, { sections: [SECTIONS[2]] });
  // The page's time is about to run ahead of the server's, which must not correct it.
  await page.route(/\/api\/attempts\/\w+(\/state)?$/, (route) => route.abort());
  await reportSavesLater(page, 30);
  await page.getByRole('textbox', { name: 'Blank ㉡' }).fill('살게요');
  await page.clock.fastForward('30:00');
  await expect.poll(stored).toMatchObject({ status: 'submitted', score: 5 });
  await expect(page).toHaveURL(RESULT);
});

test('two tabs and another device share one sheet, through maintenance', async ({
  page,
  context,
  school,
}) => {
  const { attempt, call } = await sit(page, school, { sections: [SECTIONS[1]] });
  const other = await context.newPage();
  await other.goto(page.url());
  await option(other, 2).check();
  await expect(option(page, 2)).toBeChecked();
  await option(page, 3).check();
  await expect(option(other, 3)).toBeChecked();
  await expectSaved(page);
  await call(`PUT /attempts/${attempt.id}/answers/${attempt.questions[0].id}`, { value: 3 });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(option(page, 4)).toBeChecked();

  await school.api('PUT /system-settings/maintenance_mode', { value: true });
  try {
    await other.reload();
    await button(other, 'Next').click();
    await option(other, 2).check();
    await expectSaved(other);
  } finally {
    await school.api('PUT /system-settings/maintenance_mode', { value: false });
  }
  expect((await call(`POST /attempts/${attempt.id}/submit`)).score).toBe(6);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('submitted in another tab or on another device')).toBeVisible();
  await expect(page).toHaveURL(RESULT);
});
