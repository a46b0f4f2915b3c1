import { expect, type Page } from '@playwright/test';
import { findBrowser } from '../scripts/checkout/browser.js';
import { expectAccessible, PHONE, test } from './support/fixtures';
import type { School } from './support/school';
import { allAnswersSent, button, expectStandings, giveVoice, openGroup } from './support/study';

test.use({
  launchOptions: { executablePath: findBrowser(), args: ['--use-fake-device-for-media-stream'] },
});

const WORDS = [
  { word: '딸', meanings: { en: 'daughter' }, example: '딸이 두 명 있어요.' },
  { word: '물', meanings: { en: 'water' } },
];

/** A stand-in for the browser's recogniser, which would send audio to its maker. The microphone is Chromium's own fake. */
async function open(page: Page, school: School, recognition: 'present' | 'absent') {
  await page.setViewportSize(PHONE);
  await giveVoice(page);
  await page.addInitScript((present) => {
    class Recogniser {
      start() {
        window.recogniser = this;
      }
      stop() {}
      abort() {
        window.recogniser = undefined;
      }
    }
    window.SpeechRecognition = undefined;
    window.webkitSpeechRecognition = present ? Recogniser : undefined;
  }, recognition === 'present');
  await openGroup(page, school, WORDS, 'speak-vocabulary');
  const sent: object[] = [];
  page.on('request', (request) => {
    if (request.method() === 'POST') sent.push(request.postDataJSON());
  });
  return sent;
}

async function startSpeaking(page: Page) {
  await button(page, /^Say it/).click();
  await page.waitForFunction(() => window.recogniser);
}

const hear = (page: Page, ...alternatives: string[]) =>
  page.evaluate(
    (texts) =>
      window.recogniser.onresult({ results: [texts.map((transcript) => ({ transcript }))] }),
    alternatives,
  );

async function expectLeaving(page: Page, standings: number[]) {
  await allAnswersSent(page);
  await page.getByRole('link', { name: /^Leave/ }).click();
  await expectStandings(page, standings);
}

test.describe('with the microphone allowed', () => {
  test.use({ permissions: ['microphone'] });

  test('recognition that answers shows what was heard, and judges by sound', async ({
    page,
    school,
  }) => {
    const sent = await open(page, school, 'present');
    await expectAccessible(page);
    await startSpeaking(page);
    expect(await page.evaluate(() => window.recogniser.lang)).toBe('ko-KR');
    await hear(page, '달', '탈');
    await expect(page.getByText('That sounded different')).toBeVisible();
    await expect(page.getByText('ㄸ is tense')).toBeVisible();
    await expect(page.getByRole('region', { name: 'We heard' }).locator('mark')).toHaveText([
      '달',
      'ㄷ',
    ]);
    await expectAccessible(page);

    await page.getByRole('radio', { name: 'Example' }).check();
    await startSpeaking(page);
    await hear(page, '달이 2명 있어요', '따리 2명 있어요');
    await expect(page.getByText('Well pronounced!')).toBeVisible();
    await button(page, 'Continue').click();
    await button(page, 'Skip').click();
    await expectLeaving(page, [1, 0, 1]);
    expect(sent).toMatchObject([{ given: '달' }, { given: '따리 2명 있어요', part: 'example' }]);
  });

  test('with no recognition, the learner records, compares and rates', async ({ page, school }) => {
    const sent = await open(page, school, 'absent');
    await expect(page.getByText('This browser has no speech recognition.')).toBeVisible();
    await expectAccessible(page);
    // A recording that is stopped within its first moments holds no sound.
    await expect(async () => {
      await button(page, 'Record').click();
      await expect(page.getByText('The microphone is on')).toBeVisible();
      await expectAccessible(page);
      await button(page, 'I have finished').click();
      await button(page, 'Record').waitFor();
      expect(await button(page, 'Yours').count()).toBe(1);
    }).toPass();
    await page.evaluate(() => {
      const { play } = Object.getOwnPropertyDescriptors(HTMLMediaElement.prototype);
      HTMLMediaElement.prototype.play = async function () {
        await play.value.call(this);
        document.body.dataset.played = this.src;
      };
    });
    await button(page, 'Yours').click();
    await expect(page.locator('body')).toHaveAttribute('data-played', /^blob:/);
    await button(page, 'Model').click();
    await expect(page.locator('body')).toHaveAttribute('data-said', 'ko-KR 1 딸');
    await button(page, 'Yes, I did').click();
    await button(page, 'Not yet').click();
    await expectLeaving(page, [1, 1, 0]);
    expect(sent).toMatchObject([
      { exercise: 'flashcard', given: 'good' },
      { exercise: 'flashcard', given: 'again' },
    ]);
  });

  test('a recording that holds no sound is not offered for playing', async ({ page, school }) => {
    await page.addInitScript(() => {
      const { start } = Object.getOwnPropertyDescriptors(MediaRecorder.prototype);
      MediaRecorder.prototype.start = function () {
        start.value.call(this);
        this.pause();
        window.started = true;
      };
    });
    await open(page, school, 'absent');
    await button(page, 'Record').click();
    await page.waitForFunction(() => window.started);
    await button(page, 'I have finished').click();
    await expect(button(page, 'Record')).toBeVisible();
    await expect(button(page, 'Yours')).toHaveCount(0);
  });

  test('finishing before the microphone has opened closes it at once', async ({ page, school }) => {
    await page.addInitScript(() => {
      const { getUserMedia } = Object.getOwnPropertyDescriptors(MediaDevices.prototype);
      MediaDevices.prototype.getUserMedia = async function (wanted) {
        window.stream = await getUserMedia.value.call(this, wanted);
        return new Promise((resolve) => (window.opened = () => resolve(window.stream)));
      };
    });
    await page.clock.install();
    await open(page, school, 'absent');
    await button(page, 'Record').click();
    await page.waitForFunction(() => window.opened);
    await button(page, 'I have finished').click();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.evaluate(() => window.opened());
    await expect(button(page, 'Record')).toBeVisible();
    expect(await page.evaluate(() => window.stream.active)).toBe(false);
  });

  test('recognition that never answers is given up on, and costs the learner nothing', async ({
    page,
    school,
  }) => {
    await page.clock.install();
    const sent = await open(page, school, 'present');
    await startSpeaking(page);
    await page.clock.fastForward(12_000);
    await expect(page.getByText('Speech recognition heard nothing')).toBeVisible();
    await expect(button(page, 'Record')).toBeVisible();
    await button(page, 'Skip').click();
    await expect(button(page, 'Yes, I did')).toBeVisible();
    expect(sent).toEqual([]);

    await button(page, 'Try recognition again').click();
    await page.waitForFunction(() => window.recogniser);
    await hear(page, '물');
    await expect(page.getByText('heard nothing')).toBeHidden();
    await expectLeaving(page, [1, 0, 1]);
  });
});

test.describe('with the microphone denied', () => {
  test.use({ permissions: [] });

  test('the learner is told how to allow it, and nothing is recorded against them', async ({
    page,
    school,
  }) => {
    const sent = await open(page, school, 'present');
    await button(page, 'Say it').click();
    await expect(
      page.getByText('Microphone permission denied. Allow it in your browser, and use HTTPS.'),
    ).toBeVisible();
    await expect(button(page, 'Yes, I did')).toBeVisible();
    await expectAccessible(page);
    await expectLeaving(page, [0, 0, 2]);
    expect(sent).toEqual([]);
  });
});
