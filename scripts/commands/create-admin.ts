import { makeSuperAdmin } from '@hangil/api/modules/users/service';
import { OperatorError } from '@hangil/api/platform/operator-error';
import { generatePassword } from '@hangil/shared/users/password';
import { email } from '@hangil/shared/validation/fields';
import { Command } from 'commander';
import { withDatabase } from './environment';

export const createAdminCommand = new Command('create-admin')
  .description(
    'create a superAdmin, or recover an account as one, with ADMIN_PASSWORD or a new password',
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
      await makeSuperAdmin(ctx, address, password);
      console.log(
        `${address} is a superAdmin.\nPassword: ${chosen ? 'as in ADMIN_PASSWORD' : password}`,
      );
    });
  });
