import { hasAccess } from '@hangil/shared/users/roles';
import type { ReactNode } from 'react';
import { useUser } from '../providers/session';
import { AccessDeniedPage } from './problem-pages';

export function ForAdmins({ page: Page }: { page: () => ReactNode }): ReactNode {
  return hasAccess(useUser().role, 'admin') ? <Page /> : <AccessDeniedPage />;
}
