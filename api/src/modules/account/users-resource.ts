import type { Resources } from '@hangil/shared/resources';
import { mayManageRole, type Role } from '@hangil/shared/users/roles';
import { AppError } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { hashPassword } from '../../platform/password';
import type { ResourceService } from '../../platform/resource-service';
import { eraseAuditDetails } from '../audit/service';
import { presentAccounts } from '../billing/account-service';
import { eraseCourseHistory } from '../courses/service';
import { eraseExamHistory } from '../exams/service';
import { eraseNotifications } from '../members/notification-service';
import { anonymiseMember } from '../sidewalk/service';
import { eraseStudyHistory } from '../study/service';
import {
  createUser,
  findUser,
  listUsers,
  removeUser,
  updateUser,
  type UserRow,
} from '../users/service';

function assertMayManage(caller: Caller, ...roles: Role[]): void {
  if (!roles.every((role) => mayManageRole(caller.role, role)))
    throw new AppError('super_admin_only');
}

export const usersResource: ResourceService<Resources['users'], UserRow> = {
  list: listUsers,
  find: findUser,
  present: presentAccounts,

  async create(ctx, { password, ...details }, caller) {
    assertMayManage(caller, details.role);
    return createUser(ctx, { ...details, passwordHash: await hashPassword(password) });
  },

  update(ctx, user, changes, caller) {
    assertMayManage(caller, user.role, changes.role ?? user.role);
    return updateUser(ctx, user, changes, caller.loginId);
  },

  /** Subscription periods stay, as the record of what was sold. They name nobody. */
  async remove(_ctx, user, caller) {
    assertMayManage(caller, user.role);
    await removeUser(user);
    await eraseStudyHistory(user._id);
    await eraseExamHistory(user._id);
    await anonymiseMember(user._id);
    await eraseNotifications(user._id);
    await eraseCourseHistory(user._id);
    await eraseAuditDetails('users', user._id.toString());
  },
};
