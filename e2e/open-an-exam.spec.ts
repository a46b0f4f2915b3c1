import { choice } from '../shared/src/testing/papers';
import { expect } from '@playwright/test';
import { expectQuestion, option, silence, sit, upload } from './support/exam-taking';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { button, giveVoice } from './support/study';

test.use({ viewport: PHONE });

test("a section's recording plays on and resumes, and other media work offline", async ({
  page,
  context,
  school,
}) => {
  const picture = async (width: number) =>
    new File(
      [new Uint8Array(await page.screenshot({ clip: { x: 0, y: 0, width, height: 120 } }))],
      'picture.png',
    );
  const files = [silence(), await picture(199), await picture(200)];
  const [audio, ...images] = await Promise.all(
    files.map((file) => upload(school, '/admin/media', file)),
  );
  const options = images.map(({ id }) => ({ imageId: id }));
  const questions = [
    choice('하나', 0),
    choice('둘', 0),
    choice('셋', 0, { options, audioId: audio.id }),
  ];
  await sit(
    page,
    school,
    { sections: [{ name: '듣기', skill: 'listen', audioId: audio.id, questions }] },
    'practice',
  );
  const [section, own] = [page.locator('audio').first(), page.locator('audio').nth(1)];
  const play = (player: HTMLAudioElement) => player.play();
  await section.evaluate(play);
  await section.evaluate((player: HTMLAudioElement) => (player.currentTime = 30));
  await button(page, 'Next').click();
  await expect(section).toHaveJSProperty('paused', false);
  const copied = page.waitForEvent(
    'requestfinished',
    (request) => request.resourceType() === 'fetch' && request.url().includes(audio.id),
  );
  await page.reload();
  await expectQuestion(page, 2);
  await expect
    .poll(() => section.evaluate((player: HTMLAudioElement) => player.currentTime))
    .toBeGreaterThanOrEqual(30);

  await copied;
  await section.evaluate(play);
  await context.setOffline(true);
  await button(page, 'Next').click();
  await expect(page.getByAltText('Picture 2')).toHaveJSProperty('naturalWidth', 200);
  await own.evaluate(play);
  await expect(section).toHaveJSProperty('paused', true);
  await expectAccessible(page);
});

test('staff preview a draft with every section open, and nothing is sent', async ({
  page,
  school,
}) => {
  const exam = await school.exam({ status: 'draft' });
  await giveVoice(page);
  await signIn(page, await school.account('teacher'));
  await page.goto(`/practice-tests/${exam.id}`);
  await expect(page.getByRole('heading', { name: 'Exam not found' })).toBeVisible();
  const methods = new Set<string>();
  page.on('request', (request) => methods.add(request.method()));
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`/practice-tests/${exam.id}/preview`);
  await expect(page.getByText('nothing is saved')).toBeVisible();
  await button(page, 'Listen').click();
  await expect(page.locator('body')).toHaveAttribute('data-said', 'ko-KR 1 학교에 가요.');
  await option(page, 1).check();
  await button(page, 'Question 3, Unanswered').click();
  await expect(button(page, 'Question 1, Answered')).toBeVisible();
  await expectAccessible(page);
  expect([...methods]).toEqual(['GET']);
});

test('an exam that needs a plan leads to one, and a failed load can be tried again', async ({
  page,
  school,
}) => {
  const exam = await school.exam();
  await signIn(page, await school.account('student'));
  await page.route('**/api/practice-tests/*', (route) => route.abort(), { times: 1 });
  await page.goto(`/practice-tests/${exam.id}`);
  await expect(page.getByRole('heading', { name: 'Failed to load exam' })).toBeVisible();
  await button(page, 'Try again').click();
  await expect(page.getByRole('link', { name: 'See the plans' })).toBeVisible();
  await expect(button(page, 'Start the exam')).toBeHidden();
});
