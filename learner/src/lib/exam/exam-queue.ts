import type { Attempt } from '@hangil/shared/exams/attempt';
import { api } from '../api';
import { i18n } from '../i18n/i18n';
import { login } from '../login-store';
import { isFinalRefusal, openOutbox, type Outbox, type Outcome } from '../outbox';
import { forget, keysStartingWith, readJson, writeJson } from '../storage';
import { createStore } from '../store';
import { toast } from '../toast';
import {
  type Change,
  type Entry,
  isEntry,
  latePrefix,
  type Place,
  storedEntries,
  waitingPrefix,
} from './entries';

// Both are shorter than the grace after a deadline, so that one hung request does not use it up.
const LONGEST_WAIT_MS = 4000;
const SAVE_TIMEOUT_MS = 10_000;
const TYPING_PAUSE_MS = 1500;

/** All that this device has given since the page loaded, sent or not, by `id`. */
export const given = createStore<Record<string, Entry>>({});
/** `failing` once a try has left something behind. `late` answers came after their time had ended. */
export const backlog = createStore({ waiting: new Array<Entry>(), failing: false, late: 0 });
export const lastSave = createStore<{ serverTime: string; roundTripMs: number } | undefined>(
  undefined,
);

let outbox: Outbox | undefined;
let typingTimer: ReturnType<typeof setTimeout> | undefined;
/** Fetched once for each run of refusals. */
const closedAttempts = new Map<string, Attempt>();

function review(userId: string, failing = backlog.get().failing): void {
  const waiting = storedEntries(waitingPrefix(userId));
  const late = keysStartingWith(latePrefix(userId)).length;
  given.set({ ...given.get(), ...Object.fromEntries(waiting.map((entry) => [entry.id, entry])) });
  backlog.set({ waiting, late, failing: failing && waiting.length > 0 });
}

/** Puts what the server holds in the place of `sent`, unless the learner has changed it since. */
function overrule(sent: Entry, standing?: Entry): void {
  const { [sent.id]: current, ...others } = given.get();
  if (current?.answeredAt === sent.answeredAt)
    given.set(standing ? { ...others, [sent.id]: standing } : others);
}

async function save(entry: Entry, signal: AbortSignal): Promise<void> {
  const params = { id: entry.attemptId, questionId: entry.questionId };
  if ('flagged' in entry) {
    await api('PUT /attempts/{id}/flags/{questionId}', {
      params,
      body: { flagged: entry.flagged },
      signal,
    });
    return;
  }
  const [body, sentAt] = [{ value: entry.value, answeredAt: entry.answeredAt }, performance.now()];
  const { serverTime, ...standing } = await api('PUT /attempts/{id}/answers/{questionId}', {
    params,
    body,
    signal,
  });
  lastSave.set({ serverTime, roundTripMs: performance.now() - sentAt });
  if (standing.answeredAt !== entry.answeredAt) overrule(entry, { ...entry, ...standing });
}

/** A refused answer may have arrived in time after all, with only its acknowledgement lost. */
async function noteIfLate(userId: string, entry: Entry): Promise<void> {
  const { attemptId: id, questionId, answeredAt } = entry;
  const attempt = closedAttempts.get(id) ?? (await api('GET /attempts/{id}', { params: { id } }));
  closedAttempts.set(id, attempt);
  if ((attempt.answers[questionId]?.answeredAt ?? '') < answeredAt)
    writeJson(`${latePrefix(userId)}${id}:${questionId}`, entry);
}

async function deliver(userId: string, entry: Entry): Promise<Outcome> {
  if (login.get().user?.id !== userId) return 'failed';
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), SAVE_TIMEOUT_MS);
  try {
    await save(entry, request.signal).catch(async (error: unknown) => {
      if (!isFinalRefusal(error)) throw error;
      if (error.code === 'attempt_closed' || error.code === 'section_closed')
        await noteIfLate(userId, entry);
      else if ('value' in entry)
        toast.apiError(i18n.t('study.answerRefused', { reason: error.message }));
      overrule(entry);
    });
  } catch {
    return 'failed';
  } finally {
    clearTimeout(timer);
  }
  const stored = readJson(entry.id);
  if (!isEntry(stored) || stored.answeredAt === entry.answeredAt) forget(entry.id);
  return 'done';
}

/** Sends this learner's exam answers and flags, from any page. Returns how to stop. */
export function keepSendingExamEntries(userId: string): () => void {
  function followOtherTabs({ key, newValue }: StorageEvent): void {
    // Read from the event, since the other tab may have sent and removed it by now.
    const entry: unknown = key?.startsWith(waitingPrefix(userId)) && JSON.parse(newValue ?? 'null');
    if (isEntry(entry) && entry.answeredAt > (given.get()[entry.id]?.answeredAt ?? ''))
      given.set({ ...given.get(), [entry.id]: entry });
    if (!key?.startsWith('exam')) return;
    review(userId);
    // That tab may be closed before it has sent it.
    if (newValue !== null) sendSoon();
  }
  review(userId);
  const opened = openOutbox({
    longestWaitMs: LONGEST_WAIT_MS,
    waiting: () => storedEntries(waitingPrefix(userId)),
    deliver: (entry) => deliver(userId, entry),
    onIdle() {
      closedAttempts.clear();
      review(userId, true);
    },
  });
  outbox = opened;
  window.addEventListener('storage', followOtherTabs);
  return () => {
    opened.close();
    outbox = undefined;
    window.removeEventListener('storage', followOtherTabs);
    given.set({});
    backlog.set({ waiting: [], failing: false, late: 0 });
  };
}

/** Not put off by further typing, so that a long essay is sent as it grows. */
function sendSoon(): void {
  typingTimer ??= setTimeout(() => {
    typingTimer = undefined;
    outbox?.send();
  }, TYPING_PAUSE_MS);
}

/** Writes it to the device, and then sends it: at once, unless it is being typed. */
export function queueEntry(userId: string, entry: Place & Change): void {
  const kind = 'value' in entry ? 'answer' : 'flag';
  const id = `${waitingPrefix(userId)}${entry.attemptId}:${entry.questionId}:${kind}`;
  writeJson(id, { ...entry, id });
  review(userId);
  if ('value' in entry && entry.value !== null && typeof entry.value !== 'number') sendSoon();
  else outbox?.send();
}

/** Tries to send everything now. Resolves to how many of this attempt's answers still wait. */
export async function flush(userId: string, attemptId: string): Promise<number> {
  outbox?.send();
  await outbox?.idle();
  return storedEntries(`${waitingPrefix(userId)}${attemptId}:`).filter((one) => 'value' in one)
    .length;
}

export function dismissLate(userId: string): void {
  keysStartingWith(latePrefix(userId)).forEach(forget);
  review(userId);
}
