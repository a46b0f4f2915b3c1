import type { Resources } from '@hangil/shared/resources';
import { hashPassword } from '../../platform/password';
import type { ResourceService } from '../../platform/resource-service';
import { assertMayManage, createUser, findUser, updateUser, type UserRow } from '../users/service';
import { eraseAccount } from './erasure';
import { filterUsers, presentUsers, userColumns } from './user-list';

export const usersResource: ResourceService<Resources['users'], UserRow> = {
  list: filterUsers,
  find: findUser,
  present: presentUsers,
  columns: userColumns,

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
