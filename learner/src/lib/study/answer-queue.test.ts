import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { loadEnglish } from '../../testing/wording';
import { answeredHere, keepSendingAnswers, queueAnswer, unsent } from './answer-queue';

let received: string[];
let refuse: (id: string) => Response | undefined;
let stop: () => void;

const failure = (status: number, code?: string) =>
  Response.json({ success: false, code }, { status });
const queue = (id: string, userId = 'linh') =>
  queueAnswer(userId, { id, itemId: 'w', exercise: 'type-word', given: '물' });
const settle = (milliseconds = 1) => vi.advanceTimersByTimeAsync(milliseconds);

beforeAll(loadEnglish);
beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  received = [];
  vi.stubGlobal('fetch', async (_url, { body }) => {
    const { id } = JSON.parse(body);
    const refusal = refuse(id);
    if (!refusal) received.push(id);
    return refusal ?? Response.json({ verdict: 'correct' });
  });
  stop = keepSendingAnswers('linh');
});
afterEach(() => stop());

test.each([
  ['a server error', () => failure(503, 'database_unavailable')],
  ['a rate limit', () => failure(429, 'rate_limited')],
  ['an ended login', () => failure(401, 'unauthenticated')],
  ["a proxy's error page", () => new Response('<h1>Forbidden</h1>', { status: 403 })],
  ["a hotspot's login page", () => new Response('<h1>Welcome</h1>')],
])('after %s, answers are kept and sent later in order', async (_name, answer) => {
  refuse = answer;
  queue('b');
  await settle();
  queue('a');
  await settle();
  expect(unsent.get()).toBe(2);
  refuse = () => undefined;
  await settle(30_000);
  expect(received).toEqual(['b', 'a']);
  expect([unsent.get(), localStorage.length]).toEqual([0, 0]);
});

test('an answer that needs a plan waits for one, and lets the others by', async () => {
  refuse = (id) => (id === 'paid' ? failure(402, 'subscription_required') : undefined);
  queue('paid');
  await settle();
  queue('free');
  await settle();
  expect([received, unsent.get()]).toEqual([['free'], 1]);
  refuse = () => undefined;
  window.dispatchEvent(new Event('focus'));
  await settle();
  expect(received).toEqual(['free', 'paid']);
});

test("on a shared phone, nobody sends another learner's answers", async () => {
  refuse = () => undefined;
  queue('theirs', 'minh');
  queue('ours');
  await settle();
  expect(received).toEqual(['ours']);
  expect(Object.keys(localStorage)).toEqual(['answer:minh:theirs']);
});

test('an item counts as answered before the server has it, for that learner alone', async () => {
  refuse = () => failure(503, 'database_unavailable');
  expect(answeredHere('w')).toBe(false);
  queue('a');
  await settle();
  expect(answeredHere('w')).toBe(true);
  for (const learner of ['minh', 'linh']) {
    stop();
    stop = keepSendingAnswers(learner);
    expect(answeredHere('w')).toBe(learner === 'linh');
  }
});
