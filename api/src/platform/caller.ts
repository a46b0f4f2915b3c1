import type { Role } from '@hangil/shared/users/roles';

/** Who is asking. */
export interface Caller {
  id: string;
  role: Role;
}

export interface SignedIn extends Caller {
  loginId: string;
}
