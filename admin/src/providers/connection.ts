import { createClient } from '@hangil/shared/http/client';
import type { RequestError } from '@hangil/shared/http/request-error';
import type { Connection } from '@hangil/shared/http/transport';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import { loginPath, STORAGE_KEYS } from '@hangil/shared/users/session-storage';
import { fetchWithProgress } from './fetch-with-progress';
import { currentLanguage } from './language';
import { withFieldLabels } from './field-paths';
import { fieldLabels } from './wording';

export const storedToken = (): string | null => localStorage.getItem(STORAGE_KEYS.token);

/** Forgets the login and opens the learner app's login page, which then leads to `next`. */
export function leaveForLogin(next = location.pathname + location.search): void {
  localStorage.removeItem(STORAGE_KEYS.token);
  localStorage.removeItem(STORAGE_KEYS.user);
  location.replace(loginPath(next));
}

export const connection: Connection = {
  fetch: (url, init, onProgress) =>
    onProgress ? fetchWithProgress(url, init, onProgress) : fetch(url, init),
  token: storedToken,
  language: currentLanguage,
  wording: () => commonMessages[currentLanguage()].requestErrors,
  onUnauthenticated: (token) => {
    // A late refusal of an old token must not end a login made since, in another tab.
    if (storedToken() === null || storedToken() === token) leaveForLogin();
  },
};

export const readableMessage = ({ message, errors }: RequestError): string =>
  withFieldLabels(message, Object.keys(errors), fieldLabels(currentLanguage()));

export const api = createClient(connection);
