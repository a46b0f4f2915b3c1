import { expect, type Page } from '@playwright/test';
import { answerField, answerQuestion, button, options } from './study';

/** Each has one example, whose English tells which point a question is about. */
export const GRAMMAR = [
  {
    title: '-고 싶다',
    content: 'Says what the speaker wants to do.',
    usage: 'Add it to the stem of a verb.',
    examples: [{ text: '한국에 [가고] 싶어요.', translations: { en: 'I want to go to Korea.' } }],
    own: '영화를 보고 싶어요.',
  },
  {
    title: '-(으)ㄹ 수 있다',
    content: 'Says what someone is able to do.',
    examples: [{ text: '김치를 [먹을] 수 있어요.', translations: { en: 'I can eat kimchi.' } }],
    own: '한국어로 편지를 쓸 수 있어요.',
  },
];

const GRAMMAR_TASKS = ['Choose the pattern', 'Put the words in order', 'Fill the blank'];

/** Answers the question on screen, about a word of `pairs` or one of GRAMMAR, and goes on. */
export async function answerAny(page: Page, pairs: string[][], right = true) {
  await expect(button(page, "I don't know")).toBeVisible();
  const task = await page.getByRole('heading', { level: 1 }).innerText();
  if (!GRAMMAR_TASKS.includes(task)) return (await answerQuestion(page, pairs, right)).task;

  const shown = await page.getByRole('main').innerText();
  const point = GRAMMAR.find(({ examples }) => shown.includes(examples[0].translations.en))!;
  const { text } = point.examples[0];
  if (!right) await button(page, "I don't know").click();
  else if (task === GRAMMAR_TASKS[0]) await options(page).filter({ hasText: point.title }).click();
  else {
    if (task === GRAMMAR_TASKS[2]) await answerField(page).fill(text.split(/[[\]]/)[1]);
    else {
      const tiles = page.getByRole('group', { name: 'Words to place' });
      for (const word of text.replace(/[[\].]/g, '').split(' '))
        await tiles.getByRole('button', { name: word, exact: true }).click();
    }
    await button(page, 'Check').click();
  }
  await expect(page.getByText(right ? 'Correct!' : 'Not quite')).toBeVisible();
  await page.keyboard.press('Enter');
  return task;
}

/** Answers rightly until the round's summary. Returns the tasks that were set. */
export async function finishRound(page: Page, pairs: string[][]) {
  const tasks: string[] = [];
  const [summary, taught] = [page.getByText('Round complete'), button(page, 'Got it')];
  for (;;) {
    await expect(summary.or(taught).or(button(page, "I don't know"))).toBeVisible();
    if (await summary.isVisible()) return tasks;
    if (await taught.isVisible()) await taught.click();
    else tasks.push(await answerAny(page, pairs));
  }
}
