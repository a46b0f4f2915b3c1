import type { AnswerValue } from '@hangil/shared/exams/attempt';
import { hasTexts, keysStartingWith, readJson } from '../storage';

export interface Place {
  attemptId: string;
  questionId: string;
  /** By the server's clock. */
  answeredAt: string;
}

export type Change = { value: AnswerValue } | { flagged: boolean };

/** An answer or a flag. `id` is its key in storage, which the next one for that question takes over. */
export type Entry = Place & Change & { id: string };

export const waitingPrefix = (userId: string): string => `exam:${userId}:`;
export const latePrefix = (userId: string): string => `exam-late:${userId}:`;

export const isEntry = (value: unknown): value is Entry =>
  hasTexts(value, 'id', 'attemptId', 'questionId', 'answeredAt');

/** Answers before flags, and oldest first. */
export const storedEntries = (prefix: string): Entry[] =>
  keysStartingWith(prefix)
    .map(readJson)
    .filter(isEntry)
    .sort(
      (a, b) =>
        Number('flagged' in a) - Number('flagged' in b) || a.answeredAt.localeCompare(b.answeredAt),
    );
