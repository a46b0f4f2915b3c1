import { createPackage } from '@hangil/api/modules/billing/package-service';
import { createBlueprint } from '@hangil/api/modules/exams/blueprint-service';
import { isSettingStored, writeSetting } from '@hangil/api/modules/settings/service';
import { createTopic } from '@hangil/api/modules/sidewalk/topic-service';
import { hasSuperAdmin, makeSuperAdmin } from '@hangil/api/modules/users/service';
import type { Context } from '@hangil/api/platform/context';
import { type Made, seedOnce } from '@hangil/api/platform/database/seed-once';
import { inTransaction } from '@hangil/api/platform/database/transaction';
import { packageResource } from '@hangil/shared/billing/console';
import { blueprintResource } from '@hangil/shared/exams/schemas';
import { DEFAULT_COLOURS } from '@hangil/shared/settings/palette';
import { topicResource } from '@hangil/shared/sidewalk/console';
import { generatePassword } from '@hangil/shared/users/password';
import blueprints from './content/blueprints.json';
import packages from './content/packages.json';
import topics from './content/topics.json';
import { seedCurriculum } from './curriculum';

const SETTINGS = {
  contact_info: { systemName: 'Hangil' },
  system_config: {
    primaryColor: DEFAULT_COLOURS.primary,
    secondaryColor: DEFAULT_COLOURS.secondary,
  },
};

async function addFirstAdmin(ctx: Context): Promise<boolean> {
  const { email, password: chosen } = ctx.config.firstAdmin;
  const password = chosen ?? generatePassword();
  // Two servers may start together on one empty database; only one may choose the password.
  const added = await inTransaction(
    async () => !(await hasSuperAdmin()) && Boolean(await makeSuperAdmin(ctx, email, password)),
  );
  if (added) {
    ctx.print(
      `\nThe first admin\n  E-mail:   ${email}\n  Password: ${chosen ? 'as in ADMIN_PASSWORD' : `${password}\n  It is shown only this once. If you lose it, the create-admin command makes a new one.`}`,
    );
  }
  return added;
}

/** Adds what is missing, and returns how many parts that was. */
export async function seedStarterContent(ctx: Context): Promise<number> {
  const added = [
    await seedOnce('settings', async () => {
      for (const [key, value] of Object.entries(SETTINGS)) {
        if (!(await isSettingStored(key))) await writeSetting(ctx, key, value);
      }
    }),
    await seedOnce('blueprints', async () => {
      const made: Made = {};
      for (const [key, blueprint] of Object.entries(blueprints)) {
        const { _id } = await createBlueprint(ctx, blueprintResource.input.parse(blueprint));
        made[`blueprints/${key}`] = _id.toString();
      }
      return made;
    }),
    await seedOnce('packages', async () => {
      for (const sold of packages) await createPackage(ctx, packageResource.input.parse(sold));
    }),
    await seedOnce('topics', async () => {
      const made: Made = {};
      for (const topic of topics) {
        const { _id } = await createTopic(ctx, topicResource.input.parse(topic));
        made[`topics/${topic.name}`] = _id.toString();
      }
      return made;
    }),
    ...(ctx.config.starterLessons ? await seedCurriculum(ctx) : []),
    await addFirstAdmin(ctx),
  ];
  return added.filter(Boolean).length;
}
