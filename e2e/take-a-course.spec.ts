import { randomUUID } from 'node:crypto';
import { expect, type Page, type Route } from '@playwright/test';
import { addDays, dayIn } from '../shared/src/study/day';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { answerAny, finishRound, GRAMMAR } from './support/grammar';
import { type School, unique } from './support/school';
import { allAnswersSent, asWords, button, expectStandings, FOOD } from './support/study';

const PAIRS = FOOD.slice(0, 2);
const link = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name });
const today = (page: Page) => page.getByRole('region', { name: 'Today' });

// It is about noon there, so the learner's day does not turn under a journey.
const hoursWest = new Date().getUTCHours() - 12;
const timeZone = `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;

test.use({ viewport: PHONE, timezoneId: timeZone });

/** On a device with no voice and no speech recognition. */
async function enrol(page: Page, school: School) {
  await page.addInitScript(() => {
    for (const name of ['speechSynthesis', 'SpeechRecognition', 'webkitSpeechRecognition'])
      Object.defineProperty(window, name, { value: undefined });
  });
  const [words, grammar] = [await school.group(asWords(PAIRS)), await school.grammarGroup(GRAMMAR)];
  const steps = [
    {
      kind: 'lesson',
      title: 'Welcome',
      body: 'Two words, then two patterns.\n- 란: 안녕하세요? — Hello.',
    },
    { kind: 'vocabulary', groupId: words.id },
    { kind: 'grammar', groupId: grammar.id },
  ];
  const course = await school.api('POST /admin/courses', {
    name: unique('Course'),
    level: 'beginner',
    status: 'published',
    units: [{ title: 'At the table', steps }],
  });
  const learner = await school.learner();
  await school.api('PUT /study/preferences', { timeZone }, learner.token);
  await signIn(page, learner);
  return { words, grammar, course, learner };
}

/** Learn opens before the server has the answers, and must not teach the cards as new. */
async function flipAll(page: Page) {
  const held = new Promise<Route>(
    (resolve) => void page.route('**/api/study/answers', resolve, { times: 1 }),
  );
  await link(page, /^Flashcards/).click();
  for (let card = 0; card < 2; card++) {
    await expect(button(page, 'Flip the card')).toBeVisible();
    await page.keyboard.press('Space');
    await expect(page.getByText('How well did you know it?')).toBeVisible();
    if (card === 0) await expectAccessible(page);
    await page.keyboard.press('3');
  }
  await button(page, 'Go on to Learn').click();
  await expect(button(page, "I don't know")).toBeVisible();
  await (await held).continue();
}

async function writeAll(page: Page, sentences: Record<string, string>) {
  await link(page, /^Write/).click();
  for (let card = 0; card < 2; card++) {
    await expect(button(page, 'Skip')).toBeVisible();
    const target = await page.locator('main p[lang]').first().innerText();
    await page.getByRole('textbox', { name: 'Your sentence' }).fill(sentences[target]);
    await button(page, 'Check').click();
    await expect(page.getByText('You used it')).toBeVisible();
    if (card === 0) await expectAccessible(page);
    await button(page, 'Continue').click();
  }
  await button(page, 'Back to the group').click();
}

const leave = (page: Page) => page.getByRole('link', { name: /^Leave/ }).click();

test('a learner goes through a course on all nine screens, and every page agrees', async ({
  page,
  school,
}) => {
  const { course, words, grammar } = await enrol(page, school);
  await page.goto(`/courses/${course.id}`);
  await link(page, 'Study daily or set an exam date').click();
  await expect(page.getByRole('dialog')).toContainText(course.name);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(today(page).getByRole('listitem')).toHaveText(['0 to review', '4 new']);
  await link(page, 'Next: Welcome').click();
  await expect(
    page.getByRole('article').getByRole('listitem').getByRole('button'),
  ).toHaveAccessibleName(/안녕하세요\?/);
  await button(page, 'Mark as read and continue').click();

  await expect(page.getByRole('heading', { name: words.name })).toBeVisible();
  await flipAll(page);
  await finishRound(page, PAIRS);
  await button(page, 'Take the test').click();
  await button(page, 'Start the test').click();
  for (const _ of PAIRS) await answerAny(page, PAIRS);
  await expect(page.getByText('Every answer was right.')).toBeVisible();
  await leave(page);
  await link(page, /^Speak/).click();
  for (const _ of PAIRS) await button(page, 'Yes, I did').click();
  await button(page, 'Back to the group').click();
  await writeAll(page, { 사과: '저는 사과를 좋아해요.', 우유: '아침에 우유를 마셔요.' });
  await link(page, 'Back to the course').click();
  await expect(page.getByText('2 of 3 steps done', { exact: true })).toBeVisible();
  await link(page, 'Continue').click();

  await expect(page.getByRole('heading', { name: grammar.name })).toBeVisible();
  await expectAccessible(page);
  await flipAll(page);
  expect(await finishRound(page, PAIRS)).toEqual(
    expect.arrayContaining(['Choose the pattern', 'Put the words in order', 'Fill the blank']),
  );
  await button(page, 'Take the test').click();
  await button(page, 'Start the test').click();
  await answerAny(page, PAIRS, false);
  await answerAny(page, PAIRS);
  await expect(page).toHaveURL(/test-grammar\/result/);
  await expect(page.getByRole('tab')).toHaveText([/^Answers/, /^Not learned/, /^Learned/]);
  await expectAccessible(page);
  await button(page, 'Retest 1 miss').click();
  await answerAny(page, PAIRS);
  await expect(page.getByText('Every answer was right.')).toBeVisible();
  await leave(page);
  await writeAll(page, Object.fromEntries(GRAMMAR.map(({ title, own }) => [title, own])));
  await allAnswersSent(page);
  await expectStandings(page, [2, 0, 0]);

  await link(page, 'Back to the course').click();
  await expect(page.getByText('3 of 3 steps done', { exact: true })).toBeVisible();
  await page.goto('/');
  await expect(today(page).getByRole('listitem')).toHaveText(['0 to review', '0 new']);
  await expect(today(page)).toContainText('1-day streak');
  await expect(page.getByText('4/4 learned')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Learning progress').click();
  await expect(page.getByText('2 words known')).toBeVisible();
  await expect(page.getByText('2 grammar points known')).toBeVisible();
  await expect(page.getByRole('definition').filter({ hasText: 'Completed' })).toHaveCount(3);
  await page.getByRole('tab', { name: 'Practice tests' }).click();
  await expect(page.getByRole('definition').filter({ hasText: /right|correct/ })).toHaveText([
    /1\/2/,
    /2\/2/,
  ]);
});

test('Today mixes what is due with what is new, and the notebook drills a repeated miss', async ({
  page,
  school,
}) => {
  const { words, grammar, course, learner } = await enrol(page, school);
  const [apple] = (await school.api(`GET /vocabulary-groups/${words.id}`)).words;
  const [wish] = (await school.api(`GET /grammar-groups/${grammar.id}`)).items;
  const answeredAt = new Date(Date.now() - 5 * 86_400_000).toISOString();
  for (const answer of [
    { itemId: apple.id, exercise: 'type-word', given: '싸과' },
    { itemId: apple.id, exercise: 'type-word', given: '사고' },
    { itemId: wish.id, exercise: 'flashcard', given: 'good' },
  ])
    await school.api(
      'POST /study/answers',
      { id: randomUUID(), answeredAt, ...answer },
      learner.token,
    );

  await page.goto(`/?plan=${course.id}`);
  await page.getByLabel('Exam date').fill('2020-01-01');
  await button(page, 'Save').click();
  await expect(page.getByLabel('Exam date')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Exam date').fill(addDays(dayIn(timeZone, new Date()), 4));
  await button(page, 'Save').click();
  await expect(page.getByText(/you will have learned and reviewed it all/)).toBeVisible();
  await expect(today(page).getByRole('listitem').first()).toHaveText('2 to review');
  await expectAccessible(page);

  await link(page, "Start today's study").click();
  await expect(button(page, "I don't know")).toBeVisible();
  await expectAccessible(page);
  await finishRound(page, PAIRS);
  await expectAccessible(page);
  await button(page, 'Finish').click();
  await expect(today(page).getByRole('listitem')).toHaveText(['0 to review', '0 new']);

  await link(page, 'Mistake notebook').click();
  await expect(page.getByText('ㅅ is plain')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Drill these').click();
  expect(await finishRound(page, PAIRS)).toEqual(['Type the word']);
  await button(page, 'Finish').click();
  await expect(page.getByText('2 misses')).toBeVisible();
});
