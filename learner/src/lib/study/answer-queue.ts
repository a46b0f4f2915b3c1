import type { Grade } from '@hangil/shared/grading/notes';
import { hasErrorCode } from '@hangil/shared/http/request-error';
import type { AnswerInput } from '@hangil/shared/study/contract';

import { api } from '../api';
import { i18n } from '../i18n/i18n';
import { isFinalRefusal, openOutbox, type Outbox, type Outcome } from '../outbox';
import { queryClient } from '../query-client';
import { forget, hasTexts, keysStartingWith, readJson, writeJson } from '../storage';
import { createStore } from '../store';
import { toast } from '../toast';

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
async function deliver(userId: string, answer: Queued): Promise<Outcome> {
  try {
    const { verdict, notes } = await api('POST /study/answers', { body: answer });
    graded.set({ id: answer.id, grade: { verdict, notes } });
  } catch (error) {
    if (hasErrorCode(error, 'subscription_required')) return 'held';
    if (!isFinalRefusal(error)) return 'failed';
    toast.apiError(i18n.t('study.answerRefused', { reason: error.message }));
  }
  forget(prefixOf(userId) + answer.id);
  return 'done';
}

let outbox: Outbox | undefined;
const answeredItems = new Set<string>();

/** Whether it was answered on this visit, which the progress from the server may not show yet. */
export const answeredHere = (itemId: string): boolean => answeredItems.has(itemId);
/** Resolves when the answers on their way have arrived, or failed for now. */
export const answersSent = (): Promise<void> => outbox?.idle() ?? Promise.resolve();
export const retryAnswers = (): void => outbox?.send();

/** Sends this learner's answers, oldest first, until each is acknowledged. Returns how to stop. */
export function keepSendingAnswers(userId: string): () => void {
  for (const { itemId } of waitingFor(userId)) answeredItems.add(itemId);
  const opened = openOutbox({
    longestWaitMs: LONGEST_WAIT_MS,
    waiting: () => waitingFor(userId),
    deliver: (answer) => deliver(userId, answer),
    onIdle(delivered) {
      unsent.set(waitingFor(userId).length);
      if (delivered) void queryClient.invalidateQueries({ queryKey: [PROGRESS_KEY] });
    },
  });
  outbox = opened;
  return () => {
    opened.close();
    outbox = undefined;
    answeredItems.clear();
    unsent.set(0);
  };
}

export function queueAnswer(userId: string, answer: AnswerInput): void {
  writeJson(prefixOf(userId) + answer.id, { ...answer, answeredAt: new Date().toISOString() });
  answeredItems.add(answer.itemId);
  retryAnswers();
}
