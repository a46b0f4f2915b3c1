import { expect, type Page } from '@playwright/test';
import { signIn } from './fixtures';
import type { School } from './school';

export const FOOD = [
  ['사과', 'apple'],
  ['우유', 'milk'],
  ['빵', 'bread'],
  ['물', 'water'],
  ['고기', 'meat'],
  ['계란', 'egg'],
];

export const asWords = (pairs: string[][]) =>
  pairs.map(([word, en]) => ({ word, meanings: { en } }));

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const answerField = (page: Page) => page.getByRole('textbox', { name: 'Your answer' });
export const options = (page: Page) =>
  page.getByRole('group', { name: 'Options' }).getByRole('button');

/** The question on screen, once it can be answered, with the answer that `pairs` gives for it. */
export async function readQuestion(page: Page, pairs: string[][]) {
  await expect(button(page, "I don't know")).toBeVisible();
  const task = await page.getByRole('heading', { level: 1 }).innerText();
  const prompt = await page.locator('main p[lang]').first().innerText();
  const pair = pairs.find((one) => one.includes(prompt))!;
  return { task, word: pair[0], answer: pair[pair[0] === prompt ? 1 : 0] };
}

/** Answers the question on screen and goes on. Returns what it was. */
export async function answerQuestion(page: Page, pairs: string[][], right = true) {
  const question = await readQuestion(page, pairs);
  if (question.task.startsWith('Type')) {
    await answerField(page).fill(right ? question.answer : '틀림');
    await answerField(page).press('Enter');
  } else {
    const texts = await options(page).locator('[lang]').allInnerTexts();
    await page.keyboard.press(
      String(texts.findIndex((text) => (text === question.answer) === right) + 1),
    );
  }
  await expect(page.getByText(right ? 'Correct!' : 'Not quite')).toBeVisible();
  await page.keyboard.press('Enter');
  return question;
}

export async function expectStandings(page: Page, [known, learning, fresh]: number[]) {
  await expect(
    page.getByRole('region', { name: 'Your progress' }).getByRole('listitem'),
  ).toHaveText([`Learned ${known}`, `Still learning ${learning}`, `Not started ${fresh}`]);
}

export const allAnswersSent = (page: Page) =>
  page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith('answer:')));

/** Signs a new learner in and opens a new group of these words, or one of its modes. */
export async function openGroup(page: Page, school: School, words: object[], mode = '') {
  const group = await school.group(words);
  await signIn(page, await school.learner());
  await page.goto(`/vocabulary-groups/${group.id}/${mode}`);
  return group;
}

/** Stands in for the device's voice, and puts what it said last in the body's `data-said`. */
export const giveVoice = (page: Page) =>
  page.addInitScript(() => {
    speechSynthesis.getVoices = () => [];
    speechSynthesis.speak = (utterance) => {
      document.body.dataset.said = `${utterance.lang} ${Number(utterance.rate.toFixed(1))} ${utterance.text}`;
      utterance.dispatchEvent(new Event('start'));
    };
  });
