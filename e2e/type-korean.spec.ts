import { expect, type Page } from '@playwright/test';
import { cutOff } from './support/connection';
import { expectAccessible, PHONE, test } from './support/fixtures';
import {
  answerField,
  answerQuestion,
  asWords,
  button,
  expectStandings,
  giveVoice,
  openGroup,
  readQuestion,
} from './support/study';

const RICE = [['쌀', 'rice']];

/** Chromium's own input method path, as a Korean keyboard drives it. */
async function inputMethod(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  return {
    async compose(...steps: string[]) {
      for (const text of steps)
        await cdp.send('Input.imeSetComposition', {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
        });
    },
    commit: (text: string) => cdp.send('Input.insertText', { text }),
    enter: (windowsVirtualKeyCode: number) =>
      cdp.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key: 'Enter',
        code: 'Enter',
        windowsVirtualKeyCode,
      }),
  };
}

test('Enter during a composition submits nothing, and no syllable leaks into the next card', async ({
  page,
  school,
}) => {
  await giveVoice(page);
  await openGroup(page, school, asWords(RICE), 'learn-vocabulary');
  await answerQuestion(page, RICE);
  await expect(page.getByRole('heading', { name: 'Type the word' })).toBeVisible();
  const ime = await inputMethod(page);

  await ime.compose('ㅆ', '싸', '쌀');
  await ime.enter(229);
  await ime.enter(13);
  await ime.commit('쌀');
  // Safari's order: the composition ends, and then its Enter arrives.
  await ime.enter(229);
  await expect(answerField(page)).toHaveValue('쌀');
  await expect(button(page, 'Check')).toBeVisible();

  await answerField(page).clear();
  await ime.compose('ㅆ', '싸', '쌀');
  await button(page, 'Check').click();
  await expect(page.getByText('Correct!')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Type what you hear' })).toBeVisible();
  await expect(answerField(page)).toBeFocused();
  await expect(answerField(page)).toHaveValue('');
});

test('a near miss gets a hint and another go, and a mistake is explained down to the letter', async ({
  page,
  school,
}) => {
  await page.setViewportSize(PHONE);
  await giveVoice(page);
  await openGroup(page, school, asWords(RICE), 'learn-vocabulary');
  await answerQuestion(page, RICE);
  await readQuestion(page, RICE);
  await answerField(page).fill('Tkf');
  await page.keyboard.press('Enter');
  await expect(page.getByText('your keyboard is in Latin letters')).toBeVisible();
  await expect(page.getByText('쌀')).toBeHidden();
  await expect(answerField(page)).toBeFocused();

  await answerField(page).clear();
  await button(page, 'Cannot type Hangul? Use our keys').click();
  await expect(button(page, 'Korean keyboard')).toHaveAttribute('aria-pressed', 'true');
  const press = async (...keys: string[]) => {
    for (const key of keys) await button(page, key).click();
  };
  await press('ㅅ', 'ㅏ', 'ㅁ', 'Backspace', 'ㄹ');
  await expect(answerField(page)).toHaveValue('살');
  await expectAccessible(page);
  await press('Check');
  await expect(page.getByText('ㅆ is tense: 쌀 is not 살.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Your answer' }).locator('mark')).toHaveText([
    '살',
    'ㅅ',
  ]);
  await expect(page.getByRole('region', { name: 'The right answer' }).locator('mark')).toHaveText([
    '쌀',
    'ㅆ',
  ]);
  await expectAccessible(page);
  await press('Continue', 'Shift, for double consonants', 'ㅆ', 'ㅏ', 'ㄹ', 'Check', 'Continue');

  await expect(page.getByRole('heading', { name: 'Type what you hear' })).toBeVisible();
  await expect(page.locator('body')).toHaveAttribute('data-said', 'ko-KR 1 쌀');
  expect(await page.getByRole('main').innerHTML()).not.toContain('쌀');
  await press('Listen slowly to the word, 0.6×');
  await expect(page.locator('body')).toHaveAttribute('data-said', 'ko-KR 0.6 쌀');
  await expectAccessible(page);
  await press("I can't listen now");
  await page.getByRole('link', { name: /^Leave/ }).click();
  await expectStandings(page, [1, 0, 0]);
});

test('a learner writes sentences, mends a slip, and sends one to a teacher', async ({
  page,
  school,
}) => {
  await page.setViewportSize(PHONE);
  const hot = {
    word: '덥다',
    partOfSpeech: 'adjective',
    meanings: { en: 'hot' },
    example: '여름에는 더워요.',
  };
  await openGroup(page, school, [hot, ...asWords(RICE)], 'write-vocabulary');
  const write = async (sentence: string) => {
    await page.getByRole('textbox', { name: 'Your sentence' }).fill(sentence);
    await page.keyboard.press('Enter');
  };
  await write('덥다');
  await expect(page.getByText('Write a whole sentence')).toBeVisible();
  await expect(page.getByText('여름에는')).toBeHidden();
  await write('오늘은 덥어요.');
  await expect(page.getByText('더워요, not 덥어요')).toBeVisible();
  await expect(page.locator('mark')).toHaveText(['덥어요', '더워요']);
  await expectAccessible(page);
  await button(page, 'Rewrite').click();
  await expect(page.getByRole('textbox')).toHaveValue('오늘은 덥어요.');
  await write('어제는 더웠어요.');
  await expect(
    page.getByText('Only a teacher can say whether the whole sentence is right.'),
  ).toBeVisible();
  await button(page, 'Send to a teacher').click();
  await expect(page.getByText('Sent for a comment')).toBeVisible();
  await button(page, 'Continue').click();

  // With no connection the word itself is checked; the server then finds the slip in another word.
  const reconnect = await cutOff(page, '/study/answers');
  await write('친구이 쌀을 사요.');
  await expect(page.getByText('You used it')).toBeVisible();
  await expect(button(page, 'Send to a teacher')).toBeDisabled();
  await reconnect();
  await expect(page.getByText('친구가, not 친구이')).toBeVisible();
  await button(page, 'Continue').click();
  await expect(page.getByText('1/2')).toBeVisible();

  await page.getByRole('link', { name: 'My sentences' }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /친구이 쌀을/,
    /더웠어요.*Sent for a comment/,
    /덥어요/,
  ]);
  await expectAccessible(page);
  await button(page, 'Take back').click();
  await expect(page.getByText('Sent for a comment')).toBeHidden();
});

test('a word card shows the conjugation, the example and the Hán-Việt bridge', async ({
  page,
  school,
}) => {
  await page.setViewportSize(PHONE);
  await openGroup(page, school, [
    {
      word: '방학하다',
      partOfSpeech: 'verb',
      meanings: { en: 'to break up for the holidays', vi: 'nghỉ hè' },
      example: '우리 학교는 어제 방학했어요.',
      hanja: '放學하다',
      hanViet: 'phóng học',
      falseFriend: { en: 'It is the holidays, not the end of a school day.' },
    },
    { word: '학기', meanings: { en: 'term' }, hanja: '學期', hanViet: 'học kỳ' },
  ]);
  await button(page, /^Not started 방학하다/).click();
  const card = page.getByRole('dialog');
  await expect(card.locator('mark')).toHaveText('방학했어요');
  await expect(card.getByRole('region', { name: /Hán-Việt/ }).getByRole('listitem')).toHaveText([
    '방 放 phóng',
    '학 學 học',
  ]);
  await expect(card.getByText('It is the holidays')).toBeVisible();
  await expect(card.getByRole('list', { name: '學' })).toContainText('학기 學期 học kỳ term');
  await expect(button(page, 'Future 방학할 거예요')).toBeVisible();
  await expectAccessible(page);
});
