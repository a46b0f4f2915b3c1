import { describe, expect, it } from 'vitest';
import { nameFromFile, nameOfLesson } from '../../../content/import/group-names';
import { planGroup } from './plan-group';

const stored = (_id: string, word: string, vi: string, more = {}) => ({
  _id,
  word,
  meanings: { vi },
  partOfSpeech: 'noun',
  pronunciation: '',
  example: '',
  ...more,
});
const row = (word: string, vi: string, more = {}) => ({
  word,
  meanings: { vi },
  exampleTranslations: {},
  ...more,
});
const plan = (rows: object[], words: object[]) =>
  planGroup(
    rows.map((entry, at) => ({ line: at + 1, ...entry })),
    words,
  );

describe('a row updates', () => {
  const words = [
    stored('eye', '눈', 'mắt'),
    stored('snow', '눈', 'tuyết'),
    stored('hill', '산', 'núi'),
  ];

  it.each([
    [
      'the word with its id, even respelled',
      [row('언덕', 'đồi', { id: 'hill' })],
      ['updated hill'],
    ],
    ['the only word with its spelling', [row('산', 'ngọn núi')], ['updated hill']],
    [
      'the homograph with its meaning',
      [row('눈', 'tuyết'), row('눈', 'Mắt')],
      ['unchanged snow', 'updated eye'],
    ],
    ['no homograph with another meaning', [row('눈', 'chồi')], ['created']],
    [
      'no word that a later row names exactly',
      [row('산', 'axit'), row('산', 'núi')],
      ['created', 'unchanged hill'],
    ],
    [
      'no word whose id it only copied',
      [row('강', 'sông', { id: 'hill' }), row('산', 'núi', { id: 'hill' })],
      ['created', 'unchanged hill'],
    ],
    ['by spelling when its id is unknown', [row('산', 'núi', { id: 'gone' })], ['unchanged hill']],
  ])('%s', async (_name, rows, outcomes) => {
    const { steps } = await plan(rows, words);
    expect(steps.map((step) => [step.outcome, step.stored?._id].join(' ').trim())).toEqual(
      outcomes,
    );
  });
});

it('keeps what a row does not mention', async () => {
  const word = stored('hill', '산', '', {
    meanings: { vi: 'núi', en: 'mountain' },
    example: '산에 가요.',
  });
  const { steps } = await plan([row('산', 'ngọn núi')], [word]);
  expect(steps[0].content).toMatchObject({
    meanings: { vi: 'ngọn núi', en: 'mountain' },
    partOfSpeech: 'noun',
    example: '산에 가요.',
  });
});

it('says when a meaning is replaced by an unrelated one', async () => {
  const { notices } = await plan([row('눈', 'tuyết')], [stored('eye', '눈', 'mắt')]);
  expect(notices).toMatchObject([{ line: 1, code: 'meaning_replaced', values: { text: 'mắt' } }]);
});

it('reports a repeated row, and keeps a homograph', async () => {
  const { steps, problems } = await plan(
    [row('눈', 'mắt'), row('눈', 'tuyết'), row('눈', 'MẮT')],
    [],
  );
  expect(steps.map(({ entry }) => entry.line)).toEqual([1, 2]);
  expect(problems).toMatchObject([{ line: 3, code: 'duplicate', values: { first: 1 } }]);
});

it("makes names that fit a group's, and keeps long ones apart", () => {
  expect(['C:\\Lists\\Tuần 1.xlsx', 'a.csv', 'b'].map(nameFromFile)).toEqual([
    'Tuần 1',
    'a.csv',
    'Words b',
  ]);
  const [one, two] = ['1', '2'].map((end) =>
    nameOfLesson('Sách'.repeat(12), `${'Bài '.repeat(15)}${end}`),
  );
  expect(one).not.toBe(two);
  expect(one.length).toBeLessThanOrEqual(50);
});
