import type { Session } from '@hangil/shared/auth/contract';
import { STORAGE_KEYS, type StoredUser, toStoredUser } from '@hangil/shared/users/session-storage';
import { forget, hasTexts, readJson, readText, writeJson, writeText } from './storage';
import { createStore } from './store';

interface Login {
  token: string | null;
  user: StoredUser | null;
  /** The server ended it, as opposed to there never having been one. */
  expired?: true;
}

const isUser = (value: unknown): value is StoredUser =>
  hasTexts(value, 'id', 'name', 'email', 'role');

function storedLogin(): Login {
  const [token, user] = [readText(STORAGE_KEYS.token), readJson(STORAGE_KEYS.user)];
  return { token, user: token && isUser(user) ? user : null };
}

export const login = createStore<Login>(storedLogin());

export function rememberLogin({ token, user }: Session): void {
  writeText(STORAGE_KEYS.token, token);
  writeJson(STORAGE_KEYS.user, toStoredUser(user));
  login.set({ token, user: toStoredUser(user) });
}

export function eraseLogin(): void {
  forget(STORAGE_KEYS.token);
  forget(STORAGE_KEYS.user);
}

/** A late refusal of an old token must not end a login made since. */
export function expireLogin(token: string | null): void {
  if (token === null || token !== login.get().token) return;
  if (token === readText(STORAGE_KEYS.token)) eraseLogin();
  login.set({ token: null, user: null, expired: true });
}
