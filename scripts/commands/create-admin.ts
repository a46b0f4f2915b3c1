import { recordChange } from '@hangil/api/modules/audit/service';
import { findUserByEmail, makeSuperAdmin } from '@hangil/api/modules/users/service';
import { inTransaction } from '@hangil/api/platform/database/transaction';
import { OperatorError } from '@hangil/api/platform/operator-error';
import { generatePassword } from '@hangil/shared/users/password';
import { email } from '@hangil/shared/validation/fields';
import { Command } from 'commander';
import { withDatabase } from './environment';

export const createAdminCommand = new Command('create-admin')
  .description(
    'create a super admin, or recover an account as one, with ADMIN_PASSWORD or a new password',
  )
  .argument('<email>')
  .action(async (typed: string) => {
    const address = email.safeParse(typed).data;
    if (!address)
      throw new OperatorError(
        `"${typed}" is not an e-mail address: give one such as owner@school.example.`,
      );
    await withDatabase(async (ctx) => {
      const chosen = ctx.config.firstAdmin.password;
      const password = chosen ?? generatePassword();
      await inTransaction(async () => {
        const before = await findUserByEmail(address);
        const { _id, role } = await makeSuperAdmin(ctx, address, password);
        await recordChange(ctx, {
          actorId: null,
          action: before ? 'update' : 'create',
          resource: 'users',
          recordId: _id.toString(),
          before: before ? { email: address, role: before.role } : undefined,
          after: { email: address, role },
          secretsChanged: ['password'],
        });
      });
      console.log(
        `${address} is a super admin.\nPassword: ${chosen ? 'as in ADMIN_PASSWORD' : password}`,
      );
    });
  });
