import fc from 'fast-check';
import { expect, test } from 'vitest';
import { studyOrder } from './order';
import {
  afterAnswer,
  counterOf,
  keepingOnly,
  lastOutcomes,
  type Run,
  runSchema,
  shareDone,
  startRun,
} from './run';

const steps = (ids: string) =>
  ids.split('').map((itemId) => ({ itemId, exercises: ['choose-word', 'type-word'] }));

function answer(run: Run, correct: boolean) {
  const [{ itemId, exercises }] = run.queue;
  return afterAnswer(run, {
    id: `${run.outcomes.length}`,
    itemId,
    exercise: exercises[0],
    given: '',
    correct,
    notes: [],
  });
}
const queueOf = (run: Run) => run.queue.map(({ itemId }) => itemId).join('');

test('the counter moves with the bar, even before any item is finished', () => {
  expect(counterOf(answer(startRun('learn', steps('ab')), true))).toBe('25%');
  expect(counterOf(answer(startRun('test', steps('ab')), false))).toBe('1/2');
});

test('in learning, a right answer moves an item on and a miss comes back soon', () => {
  const run = startRun('learn', steps('abcd'));
  expect(queueOf(answer(run, true))).toBe('bcda');
  expect(queueOf(answer(run, false))).toBe('bcad');
});

test('a test asks nothing twice', () => {
  expect(queueOf(answer(startRun('test', steps('abc')), false))).toBe('bc');
});

test('every round ends, with a bar that never moves back and an outcome for each item', () => {
  fc.assert(
    fc.property(fc.infiniteStream(fc.boolean()), (verdicts) => {
      let run = startRun('learn', steps('abcde'));
      while (run.queue.length > 0) {
        const next = answer(run, verdicts.next().value);
        expect(shareDone(next)).toBeGreaterThanOrEqual(shareDone(run));
        expect(next.outcomes.length).toBeLessThanOrEqual(20);
        run = runSchema.parse(JSON.parse(JSON.stringify(next)));
      }
      expect(
        lastOutcomes(run)
          .map(({ itemId }) => itemId)
          .join(''),
      ).toBe('abcde');
    }),
    { seed: 1 },
  );
});

test('a saved run drops items that no longer exist', () => {
  const run = keepingOnly(answer(startRun('learn', steps('abc'), ['d', 'e']), true), ['b', 'e']);
  expect(run).toMatchObject({
    itemIds: ['b'],
    later: ['e'],
    outcomes: [],
    queue: [{ itemId: 'b' }],
  });
});

test('what was missed or is due comes first, then what is new, then the rest', () => {
  const card = (itemId: string, known: boolean, day: number) => ({
    itemId,
    known,
    dueAt: `2027-03-${day}T00:00:00Z`,
  });
  const cards = [
    card('later', true, 28),
    card('soon', true, 21),
    card('missed', false, 21),
    card('due', true, 19),
  ];
  const ids = ['later', 'new-1', 'soon', 'missed', 'new-2', 'due'];
  expect(studyOrder(ids, cards, new Date('2027-03-20'))).toEqual([
    'due',
    'missed',
    'new-1',
    'new-2',
    'soon',
    'later',
  ]);
});
