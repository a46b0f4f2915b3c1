import { type Access, hasAccess } from '@hangil/shared/users/roles';
import type { ReactNode } from 'react';
import { useUser } from '../providers/session';
import { AccessDeniedPage } from './problem-pages';

interface ForAdminsProps {
  page: () => ReactNode;
  access?: Access;
}

export function ForAdmins({ page: Page, access = 'admin' }: ForAdminsProps): ReactNode {
  return hasAccess(useUser().role, access) ? <Page /> : <AccessDeniedPage />;
}
