import type { CurrentUser } from '@hangil/shared/users/schemas';
import { STORAGE_KEYS, toStoredUser } from '@hangil/shared/users/session-storage';
import { queryOptions } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { api, leaveForLogin } from './connection';

/** Asked again whenever the window regains focus. */
export const sessionQuery = queryOptions({
  queryKey: ['session'],
  queryFn: async () => {
    const user = await api('GET /auth/user-info');
    localStorage.setItem(STORAGE_KEYS.user, JSON.stringify(toStoredUser(user)));
    return user;
  },
});

export const UserContext = createContext<CurrentUser | null>(null);

export function useUser(): CurrentUser {
  const user = use(UserContext);
  if (!user) throw new Error('useUser must be used inside <Gate>.');
  return user;
}

export async function signOut(): Promise<void> {
  // With no connection, this browser must still forget the login.
  await api('POST /auth/logout').catch(() => undefined);
  leaveForLogin('/');
}
