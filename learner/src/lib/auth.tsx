import type { Session } from '@hangil/shared/auth/contract';
import type { CurrentUser } from '@hangil/shared/users/schemas';
import { STORAGE_KEYS, type StoredUser } from '@hangil/shared/users/session-storage';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useEffect, useMemo } from 'react';
import { api } from './api';
import { claimDrafts } from './drafts';
import { eraseLogin, login, rememberLogin } from './login-store';
import { queryClient, SITE_KEY } from './query-client';
import { readText } from './storage';
import { useStore } from './store';

export const userQuery = queryOptions({
  queryKey: ['user'],
  queryFn: async () => {
    const { token } = login.get();
    const user = await api('GET /auth/user-info');
    if (token && token === readText(STORAGE_KEYS.token)) rememberLogin({ token, user });
    return user;
  },
  refetchOnWindowFocus: 'always',
  meta: { quiet: true },
});

/** The user as last fetched, which has more than the browser stores. It asks for nothing itself. */
export const useFetchedUser = (): CurrentUser | undefined =>
  useQuery({ ...userQuery, enabled: false }).data;

/** What was fetched for a visitor, or for someone else, says the wrong things about access. */
function forgetFetched(): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== SITE_KEY[0] });
}

function signIn(session: Session): void {
  forgetFetched();
  claimDrafts(session.user.id);
  rememberLogin(session);
}

/** For a login that the server has ended at the user's wish. No reload, so that a toast can say so. */
export function forgetLogin(): void {
  eraseLogin();
  login.set({ token: null, user: null });
  forgetFetched();
}

async function signOut(): Promise<void> {
  // With no connection, this browser must still forget the login.
  await api('POST /auth/logout').catch(() => undefined);
  eraseLogin();
  location.assign('/');
}

interface Auth {
  user: StoredUser | null;
  signIn: (session: Session) => void;
  signOut: () => Promise<void>;
}

const AuthContext = createContext<Auth | null>(null);

function followOtherTabs(): void {
  if (readText(STORAGE_KEYS.token) !== login.get().token) location.reload();
}

export function AuthProvider({ children }: { children: ReactNode }): ReactNode {
  const { user } = useStore(login);
  useEffect(() => {
    window.addEventListener('storage', followOtherTabs);
    return () => window.removeEventListener('storage', followOtherTabs);
  }, []);
  const auth = useMemo(() => ({ user, signIn, signOut }), [user]);
  return <AuthContext value={auth}>{children}</AuthContext>;
}

export function useAuth(): Auth {
  const auth = use(AuthContext);
  if (!auth) throw new Error('useAuth must be used inside <AuthProvider>.');
  return auth;
}
