import type { CurrentUser } from './schemas';

/** Local storage keys. Both front ends read them, which is how they share one login. */
export const STORAGE_KEYS = {
  token: 'token',
  user: 'user',
  settings: 'appSettings',
  warningDismissed: 'subscriptionWarningDismissed',
  language: 'i18nextLng',
} as const;

export type StoredUser = Pick<CurrentUser, 'id' | 'name' | 'email' | 'role' | 'subscription'>;

/** All that the browser keeps about a person. */
export function toStoredUser({ id, name, email, role, subscription }: StoredUser): StoredUser {
  return { id, name, email, role, subscription };
}

export const CONSOLE_PATH = '/managerment';

/** Where someone who may not use the console is sent instead. */
export function pathInsteadOfConsole({ subscription }: Pick<StoredUser, 'subscription'>): string {
  const current = subscription?.status === 'trial' || subscription?.status === 'active';
  return current ? '/' : '/profile?tab=payment-management';
}

/** The login page, which leads back to `path` afterwards. */
export function loginPath(path: string): string {
  return path === '/' ? '/login' : `/login?next=${encodeURIComponent(path)}`;
}
