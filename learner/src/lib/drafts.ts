import { forget, keysStartingWith, readJson, writeJson } from './storage';

/** Whose draft it is (nobody's, for a visitor), and where it was typed. */
export interface DraftPlace {
  userId: string | undefined;
  place: string;
}

const keyOf = ({ userId = 'visitor', place }: DraftPlace): string => `draft:${userId}:${place}`;

export const readDraft = (where: DraftPlace): unknown => readJson(keyOf(where));
export const keepDraft = (where: DraftPlace, draft: unknown): void =>
  writeJson(keyOf(where), draft);
export const dropDraft = (where: DraftPlace): void => forget(keyOf(where));

/** What a visitor typed becomes the account's as they log in, so that no later account sees it. */
export function claimDrafts(userId: string): void {
  const prefix = keyOf({ userId: undefined, place: '' });
  for (const key of keysStartingWith(prefix)) {
    keepDraft({ userId, place: key.slice(prefix.length) }, readJson(key));
    forget(key);
  }
}
