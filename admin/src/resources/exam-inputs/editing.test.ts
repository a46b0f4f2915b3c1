import { pointsOf } from '@hangil/shared/exams/outline';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import { describe, expect, test } from 'vitest';
import { differencesFrom, layOut } from './blueprint-fit';
import { newPassage, newQuestion, newSection } from './drafts';
import { withMediaSwapped, withQuestionMoved } from './moves';
import { problemsOf } from './problems';
import { withUnderline } from './underlining';

const planned = (skill, questions, points) => ({
  name: skill,
  skill,
  questions,
  points,
  minutes: 30,
  firstNumber: null,
});

describe('a blueprint', () => {
  test.each([
    [30, 100, [3, 4]],
    [40, 100, [2, 3]],
    [20, 100, [5]],
    [3, 1, [0.33, 0.34]],
    [2, 7.5, [3.75]],
  ])('of %i questions shares %d points as %j', (count, points, shares) => {
    const [{ questions }] = layOut([planned('read', count, points)]);
    expect([questions.length, pointsOf(questions)]).toEqual([count, points]);
    expect([...new Set(questions.map((one) => one.points))]).toEqual(shares);
  });

  test('matches its own layout in any order, and names each difference', () => {
    const plan = [planned('listen', 2, 4), planned('read', 2, 4)];
    const [listening, reading] = layOut(plan);
    expect(differencesFrom(plan, [reading, listening], 1)).toEqual([]);
    const shorter = { ...reading, minutes: 20, questions: reading.questions.slice(1) };
    const found = differencesFrom(plan, [shorter, { ...listening, skill: 'write' }], 1);
    expect(found.map(({ what, actual, planned: wanted }) => [what, actual, wanted])).toEqual([
      ['missing', 0, 2],
      ['questions', 1, 2],
      ['points', 2, 4],
      ['minutes', 20, 30],
      ['extra', 2, 0],
      ['duration', 50, 60],
    ]);
  });
});

function paperWithPassage() {
  const passage = { ...newPassage(), text: '지문', imageId: 'picture' };
  const questions = [1, 2].map((points) => ({
    ...newQuestion('choice', points),
    passageId: passage.id,
  }));
  return [{ ...newSection('read'), passages: [passage], questions }, newSection('read')];
}

test('questions that move to another section one by one still share one passage', () => {
  const move = (paper) =>
    withQuestionMoved(paper, { section: 0, question: 0 }, { section: 1, question: 0 });
  const half = move(paperWithPassage());
  expect(half.map(({ passages }) => passages[0].text)).toEqual(['지문', '지문']);
  expect(half[0].passages[0].id).not.toBe(half[1].passages[0].id);
  const [source, { passages, questions }] = move(half);
  expect([source.passages, passages.length]).toEqual([[], 1]);
  expect(questions.map(({ passageId }) => passageId)).toEqual([passages[0].id, passages[0].id]);
});

test('an upload takes the place of its stand-in, and of nothing else', () => {
  const paper = paperWithPassage();
  paper[0].questions[1].options[2].imageId = 'stand-in';
  const [{ passages, questions }] = withMediaSwapped(paper, 'stand-in', 'real');
  expect(questions[1].options.map(({ imageId }) => imageId)).toEqual([null, null, 'real', null]);
  expect(passages[0].imageId).toBe('picture');
});

test("a refused passage is shown at its first question, beside that question's faults", () => {
  const paper = paperWithPassage();
  const wording = commonMessages.en.validation;
  const problems = problemsOf(paper, [{ passages: [{ text: { message: 'Long' } }] }], wording);
  expect(paper[0].questions.map(({ id }) => problems.get(id))).toEqual([
    { refused: true, messages: ['Long', wording.emptyOption, wording.keyRequired] },
    { refused: false, messages: [wording.emptyOption, wording.keyRequired] },
  ]);
});

test.each([
  ['가[나]다', '가<u>나</u>다'],
  ['가<u>[나]</u>다', '가나다'],
  ['가[<u>나</u>]다', '가나다'],
  ['[가<u>나]다</u>', '<u>가나다</u>'],
  ['<u>가[나]다</u>', '<u>가</u>나<u>다</u>'],
  ['<u>u</u>[u]', '<u>uu</u>'],
  ['[😀]', '<u>😀</u>'],
  ['가[]나', undefined],
  ['가[ ]나', undefined],
])('underlining %s gives %s', (marked, expected) => {
  const text = marked.replace(/[[\]]/g, '');
  expect(withUnderline(text, marked.indexOf('['), marked.indexOf(']') - 1)).toBe(expected);
});
