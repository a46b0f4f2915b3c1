export const ROLES = ['student', 'teacher', 'admin', 'superAdmin'] as const;
export type Role = (typeof ROLES)[number];

/** Who may call a route or open a screen. */
export type Access = 'public' | 'signed-in' | 'staff' | 'admin' | 'superAdmin';

const ADMITTED: Record<Exclude<Access, 'public'>, readonly Role[]> = {
  'signed-in': ROLES,
  staff: ['teacher', 'admin', 'superAdmin'],
  admin: ['admin', 'superAdmin'],
  superAdmin: ['superAdmin'],
};

export function hasAccess(role: Role | undefined, access: Access): boolean {
  return access === 'public' || (role !== undefined && ADMITTED[access].includes(role));
}

/** Whether `actor` may grant `role`, or change or delete someone who has it. */
export function mayManageRole(actor: Role, role: Role): boolean {
  return hasAccess(actor, hasAccess(role, 'admin') ? 'superAdmin' : 'admin');
}
