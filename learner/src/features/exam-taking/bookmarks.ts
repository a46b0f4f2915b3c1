import { forget, keysStartingWith, readText, writeText } from '../../lib/storage';

/** Where the learner is in an attempt, kept for a reload: the question, and the place in a recording. */
export interface Bookmarks {
  read: (name: string) => string | null;
  write: (name: string, value: string) => void;
}

const prefixOf = (attemptId: string): string => `bookmark:${attemptId}:`;

export const bookmarksOf = (attemptId: string): Bookmarks => ({
  read: (name) => readText(prefixOf(attemptId) + name),
  write: (name, value) => writeText(prefixOf(attemptId) + name, value),
});

export const forgetBookmarks = (attemptId: string): void =>
  keysStartingWith(prefixOf(attemptId)).forEach(forget);
