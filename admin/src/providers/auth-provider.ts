import { resources } from '@hangil/shared/resources';
import { hasAccess, type Role } from '@hangil/shared/users/roles';
import type { AuthProvider } from 'react-admin';
import { leaveForLogin } from './connection';
import { queryClient } from './query-client';
import { sessionQuery, signOut } from './session';

/** A name with no contract is closed to everyone. */
export function mayOpen(role: Role, resource: string): boolean {
  return Object.entries(resources).some(
    ([name, { access }]) => name === resource && hasAccess(role, access),
  );
}

export const authProvider: AuthProvider = {
  login: async () => leaveForLogin(),
  logout: async () => {
    await signOut();
    return false;
  },
  checkAuth: async () => {
    await queryClient.ensureQueryData(sessionQuery);
  },
  // The connection already leaves on a 401, and no other failure signs anyone out.
  checkError: () => Promise.resolve(),
  canAccess: async ({ resource }) => {
    const { role } = await queryClient.ensureQueryData(sessionQuery);
    return mayOpen(role, resource);
  },
};
