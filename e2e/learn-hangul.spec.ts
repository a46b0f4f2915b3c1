import { expect, type Page } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { type School, unique } from './support/school';
import { answerField, button } from './support/study';

test.use({ viewport: PHONE });

const ACTIVITIES = [
  { kind: 'chart', entries: [{ text: 'ㄱ', sound: '가', hint: { en: 'Between g and k' } }] },
  { kind: 'builder', initials: ['ㄱ'], vowels: ['ㅏ', 'ㅘ'], finals: ['ㅇ'], targets: ['광'] },
  { kind: 'listening', sets: [['가', '카', '까']] },
];
const SPELT = { 'ㄱ+ㅏ': '가', 'ㅋ+ㅏ': '카', 'ㄲ+ㅏ': '까' };

const region = (page: Page, name: string) => page.getByRole('region', { name });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

const makeCourse = (school: School) =>
  school.api('POST /admin/courses', {
    name: unique('Hangul'),
    level: 'beginner',
    status: 'published',
    free: true,
    units: [
      {
        title: 'Letters',
        steps: [{ kind: 'lesson', title: 'Blocks', body: 'Try them.', activities: ACTIVITIES }],
      },
    ],
  });

test('a teacher adds typing to a lesson, and its activities work with a voice and without', async ({
  page,
  school,
}) => {
  const course = await makeCourse(school);
  await signIn(page, await school.account('teacher'));
  await page.goto(`/managerment/courses/${course.id}?lng=en`);
  await press(page, 'Blocks');
  await press(page, 'Add Hangul activity');
  await page.getByRole('menuitem', { name: 'Typing practice' }).click();
  await page.getByLabel('Texts to copy').fill('까\nkka');
  await press(page, 'Save');
  await expect(page.getByText('kka: Write this in Hangul')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Texts to copy').fill('까');
  await press(page, 'Move up: Activity 4');
  await press(page, 'Save');
  await expect(page).toHaveURL(/courses(\?|$)/);

  await page.addInitScript(() => {
    speechSynthesis.getVoices = () => [];
    speechSynthesis.speak = (utterance) => {
      document.body.dataset.said = utterance.text;
      utterance.dispatchEvent(new Event(document.body.dataset.mute ? 'error' : 'start'));
    };
  });
  await page.goto(`/courses/${course.id}/lessons/${course.units[0].steps[0].id}?lng=en`);
  const body = page.locator('body');
  await expect(page.getByRole('article').getByRole('heading', { level: 2 })).toHaveText([
    'Tap and listen',
    'Build a syllable',
    'Typing practice',
    'Which one do you hear?',
  ]);
  await button(page, /Between g and k/).click();
  await expect(body).toHaveAttribute('data-said', '가');

  await page.getByRole('radio', { name: 'ㅏ' }).press('ArrowRight');
  await page.getByRole('radio', { name: 'ㅇ' }).check();
  await expect(body).toHaveAttribute('data-said', '광');
  await expect(page.getByText('You have built them all')).toBeVisible();

  const typing = region(page, 'Typing practice');
  await typing.getByRole('button', { name: 'Start' }).click();
  for (const name of ['ㄱ', 'ㅏ', 'Check'])
    await typing.getByRole('button', { name, exact: true }).click();
  await expect(typing.getByText('tense')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Check')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  for (const name of ['Backspace', 'Backspace', 'Shift, for double consonants', 'ㄲ', 'ㅏ']) {
    const marked = typing.locator('button[aria-current="true"]');
    await expect(marked).toHaveAccessibleName(name);
    await marked.click();
  }
  await expect(answerField(page)).toHaveValue('까');
  await answerField(page).press('Enter');
  await press(page, 'Continue');
  await expect(typing).toContainText('0 of 1 right first time');

  const listening = region(page, 'Which one do you hear?');
  async function answer(name: string) {
    await listening.getByRole('button', { name, exact: true }).click();
    await page.keyboard.press('Enter');
    await expect(listening).toContainText('1 of 1 right first time');
  }
  await listening.getByRole('button', { name: 'Start' }).click();
  await expect(body).toHaveAttribute('data-said', /[가카까]/);
  await answer(String(await body.getAttribute('data-said')));

  await body.evaluate(({ dataset }) => (dataset.mute = 'yes'));
  await listening.getByRole('button', { name: 'Practise again' }).click();
  await expect(listening).toContainText('This device has no Korean voice');
  await expectAccessible(page);
  await answer(SPELT[await listening.getByText('+ㅏ').innerText()]);
  await expect(listening).toContainText('This was reading, not listening');
});
