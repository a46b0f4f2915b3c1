import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { loadEnglish } from '../../testing/wording';
import { login } from '../login-store';
import { backlog, flush, given, keepSendingExamEntries, queueEntry } from './exam-queue';

let held: Record<string, { value: unknown; answeredAt: string }>;
let saves: number;
let intercept: (signal: AbortSignal) => Promise<Response | undefined> | Response | undefined;
let stop: () => void;

const at = (second: number) => new Date(second * 1000).toISOString();
const refusal = (status: number, code: string) => () =>
  Response.json({ success: false, code }, { status });
const offline = () => Promise.reject(new TypeError('Failed to fetch'));
const settle = (milliseconds = 1) => vi.advanceTimersByTimeAsync(milliseconds);
const answer = (questionId: string, value: number | string, second: number) =>
  queueEntry('linh', { attemptId: 'a', questionId, value, answeredAt: at(second) });

function openAs(id: string) {
  login.set({ token: id, user: { id, name: id, email: id, role: 'student', subscription: null } });
  stop = keepSendingExamEntries(id);
}

beforeAll(loadEnglish);
beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  [held, saves, intercept] = [{}, 0, () => undefined];
  vi.stubGlobal('fetch', async (url, { method, body, signal }) => {
    if (method === 'GET') return Response.json({ answers: held });
    const instead = await intercept(signal);
    if (instead) return instead;
    const [questionId, sent] = [url.split('/').at(-1), JSON.parse(body)];
    if (sent.answeredAt >= (held[questionId]?.answeredAt ?? '')) held[questionId] = sent;
    saves++;
    return Response.json({ ...held[questionId], serverTime: at(99) });
  });
  openAs('linh');
});
afterEach(async () => {
  stop();
  await vi.runAllTimersAsync();
});

test.each([
  ['no connection', offline],
  ['a server error', refusal(503, 'database_unavailable')],
  ["a hotspot's page", () => new Response('<h1>Welcome</h1>')],
  [
    'a request that hangs',
    (signal) => new Promise<never>((_, reject) => signal.addEventListener('abort', reject)),
  ],
])('after %s, the last answer to each question is sent', async (_name, fault) => {
  intercept = fault;
  answer('q1', 0, 1);
  answer('q2', 1, 2);
  answer('q1', 3, 3);
  await settle(10_000);
  expect(backlog.get()).toMatchObject({ failing: true, waiting: { length: 2 } });
  intercept = () => undefined;
  await settle(4000);
  expect(held).toMatchObject({ q1: { value: 3 }, q2: { value: 1 } });
  expect([saves, localStorage.length, backlog.get().failing]).toEqual([2, 0, false]);
});

test('an answer that is changed on its way is not forgotten with the old one', async () => {
  intercept = () => new Promise((resolve) => setTimeout(() => resolve(undefined), 100));
  answer('q1', 0, 1);
  answer('q1', 2, 2);
  await settle(300);
  expect(held.q1?.value).toBe(2);
});

test('typing is on the device at once, and is sent as it grows without a request for each key', async () => {
  for (let length = 1; length <= 20; length++) {
    answer('essay', '가'.repeat(length), length);
    expect(JSON.parse(localStorage.getItem('exam:linh:a:essay:answer')!).value).toHaveLength(
      length,
    );
    await settle(100);
  }
  expect(saves).toBe(1);
  expect(await flush('linh', 'a')).toBe(0);
  expect(held.essay?.value).toHaveLength(20);
});

test('answers outlast an ended login, and are sent only as the learner who gave them', async () => {
  intercept = refusal(401, 'unauthenticated');
  answer('q1', 1, 1);
  expect(await flush('linh', 'a')).toBe(1);
  intercept = () => undefined;
  stop();
  openAs('minh');
  await settle(60_000);
  expect([saves, given.get()]).toEqual([0, {}]);
  stop();
  openAs('linh');
  await settle();
  expect(held.q1?.value).toBe(1);
});

test("another device's later answer takes the place of this one", async () => {
  held.q1 = { value: 3, answeredAt: at(50) };
  answer('q1', 0, 1);
  await settle();
  expect(Object.values(given.get())).toMatchObject([{ value: 3, answeredAt: at(50) }]);
});

test.each(['attempt_closed', 'section_closed'])(
  'after %s, only what never arrived counts as late',
  async (code) => {
    held = { arrived: { value: 0, answeredAt: at(1) }, changed: { value: 0, answeredAt: at(1) } };
    intercept = refusal(409, code);
    answer('arrived', 0, 1);
    answer('changed', 1, 2);
    answer('missing', 2, 3);
    expect(await flush('linh', 'a')).toBe(0);
    expect(backlog.get().late).toBe(2);
  },
);
