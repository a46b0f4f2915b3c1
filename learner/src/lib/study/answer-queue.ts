import type { Grade } from '@hangil/shared/grading/notes';
import { hasErrorCode, RequestError } from '@hangil/shared/http/request-error';
import type { AnswerInput } from '@hangil/shared/study/contract';

import { api } from '../api';
import { i18n } from '../i18n/i18n';
import { queryClient } from '../query-client';
import { forget, hasTexts, keysStartingWith, readJson, writeJson } from '../storage';
import { createStore } from '../store';
import { toast } from '../toast';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

export const PROGRESS_KEY = 'progress';

type Queued = AnswerInput & { answeredAt: string };

/** How many answers the server has not taken, counted only once an attempt has failed. */
export const unsent = createStore(0);
/** The server's latest verdict, which overrules the one that the browser gave. */
export const graded = createStore<{ id: string; grade: Grade } | undefined>(undefined);

// One key for each answer, so that two tabs never overwrite each other's.
const prefixOf = (userId: string): string => `answer:${userId}:`;
const isQueued = (value: unknown): value is Queued => hasTexts(value, 'id', 'itemId', 'answeredAt');

function waitingFor(userId: string): Queued[] {
  const answers = keysStartingWith(prefixOf(userId)).map(readJson).filter(isQueued);
  return answers.sort((a, b) => a.answeredAt.localeCompare(b.answeredAt));
}

/** `held` waits for a subscription and does not block the answers behind it. */
async function deliver(userId: string, answer: Queued): Promise<'done' | 'held' | 'failed'> {
  try {
    const { verdict, notes } = await api('POST /study/answers', { body: answer });
    graded.set({ id: answer.id, grade: { verdict, notes } });
  } catch (error) {
    if (hasErrorCode(error, 'subscription_required')) return 'held';
    // Only our own API's refusal is final. A proxy's or a hotspot's error page carries no code.
    if (!(error instanceof RequestError) || error.transient || error.status === 401 || !error.code)
      return 'failed';
    toast.apiError(i18n.t('study.answerRefused', { reason: error.message }));
  }
  forget(prefixOf(userId) + answer.id);
  return 'done';
}

let sendNow: (() => void) | undefined;
let draining = Promise.resolve();
/** Resolves when the answers on their way have arrived, or failed for now. */
export const answersSent = (): Promise<void> => draining;
export const retryAnswers = (): void => sendNow?.();

/** Sends this learner's answers, oldest first, until each is acknowledged. Returns how to stop. */
export function keepSendingAnswers(userId: string): () => void {
  let [sending, stopped, wait] = [false, false, FIRST_WAIT_MS];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const held = new Set<string>();
  const next = (): Queued | undefined => waitingFor(userId).find(({ id }) => !held.has(id));

  async function drain(): Promise<void> {
    if (sending) return;
    sending = true;
    clearTimeout(timer);
    let delivered = false;
    for (let answer = next(); answer; answer = next()) {
      const outcome = await deliver(userId, answer);
      // The token now belongs to someone else, or to nobody.
      if (stopped) return;
      if (outcome === 'failed') {
        timer = setTimeout(() => void drain(), wait);
        wait = Math.min(wait * 2, LONGEST_WAIT_MS);
        break;
      }
      if (outcome === 'held') held.add(answer.id);
      else [delivered, wait] = [true, FIRST_WAIT_MS];
    }
    sending = false;
    unsent.set(waitingFor(userId).length);
    if (delivered) void queryClient.invalidateQueries({ queryKey: [PROGRESS_KEY] });
  }

  const send = (): void => {
    held.clear();
    if (!sending) draining = drain();
  };
  sendNow = send;
  const events = ['online', 'focus'];
  for (const event of events) window.addEventListener(event, send);
  send();
  return () => {
    stopped = true;
    sendNow = undefined;
    clearTimeout(timer);
    unsent.set(0);
    for (const event of events) window.removeEventListener(event, send);
  };
}

export function queueAnswer(userId: string, answer: AnswerInput): void {
  writeJson(prefixOf(userId) + answer.id, { ...answer, answeredAt: new Date().toISOString() });
  retryAnswers();
}
