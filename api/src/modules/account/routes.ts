import { resources } from '@hangil/shared/resources';
import { Types } from 'mongoose';
import { crudRoutes } from '../../http/crud';
import { Download } from '../../http/download';
import { type Route, route } from '../../http/route';
import { found } from '../../platform/app-error';
import { recordChange } from '../audit/service';
import { endLogins } from '../users/login-service';
import { findUser } from '../users/service';
import { exportAccount } from './export-service';
import { changePassword, changeProfile, deleteOwnAccount, presentProfile } from './profile-service';
import { setSuspension } from './suspension-service';
import { usersResource } from './users-resource';

const DONE = { success: true } as const;

export const accountRoutes: Route[] = [
  route('GET /profile', async ({ ctx, caller }) =>
    presentProfile(ctx, found(await findUser(caller.id))),
  ),

  route('PUT /profile', async ({ ctx, caller, body }) =>
    presentProfile(ctx, await changeProfile(ctx, caller, body)),
  ),

  route('PUT /profile/password', async ({ ctx, caller, body }) => {
    await changePassword(ctx, caller, body.currentPassword, body.newPassword);
    return DONE;
  }),

  route('POST /profile/sign-out', async ({ caller }) => {
    await endLogins(new Types.ObjectId(caller.id));
    return DONE;
  }),

  route(
    'GET /profile/export',
    async ({ ctx, caller }) =>
      new Download(await exportAccount(ctx, found(await findUser(caller.id)))),
  ),

  route('POST /profile/deletion', async ({ ctx, caller, body }) => {
    await deleteOwnAccount(ctx, caller, body.password);
    return DONE;
  }),

  route('PUT /admin/users/{id}/suspension', ({ ctx, caller, params, body }) =>
    setSuspension(ctx, caller, params.id, body.reason),
  ),

  route('DELETE /admin/users/{id}/suspension', ({ ctx, caller, params }) =>
    setSuspension(ctx, caller, params.id, null),
  ),
  ...crudRoutes('users', resources.users, usersResource, recordChange),
];
