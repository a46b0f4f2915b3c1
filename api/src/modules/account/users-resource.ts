import type { Resources } from '@hangil/shared/resources';
import { mayManageRole, type Role } from '@hangil/shared/users/roles';
import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { hashPassword } from '../../platform/password';
import type { ResourceService } from '../../platform/resource-service';
import { presentAccounts } from '../billing/account-service';
import { createUser, findUser, listUsers, updateUser, type UserRow } from '../users/service';
import { eraseAccount } from './erasure';
import { personalDetailsOf } from './profile-service';

function assertMayManage(caller: Caller, ...roles: Role[]): void {
  if (!roles.every((role) => mayManageRole(caller.role, role)))
    throw new AppError('super_admin_only');
}

export const usersResource: ResourceService<Resources['users'], UserRow> = {
  list: listUsers,
  find: findUser,
  async present(ctx, users) {
    const accounts = await presentAccounts(ctx, users);
    return users.map((user, at) => ({ ...found(accounts[at]), ...personalDetailsOf(user) }));
  },

  async create(ctx, { password, ...details }, caller) {
    assertMayManage(caller, details.role);
    return createUser(ctx, { ...details, passwordHash: await hashPassword(password) });
  },

  update(ctx, user, changes, caller) {
    assertMayManage(caller, user.role, changes.role ?? user.role);
    return updateUser(ctx, user, changes, caller.loginId);
  },

  async remove(_ctx, user, caller) {
    assertMayManage(caller, user.role);
    await eraseAccount(user);
  },
};
