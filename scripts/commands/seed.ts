import { Command } from 'commander';
import { seedDemo } from '../seed/demo';
import { seedStarterContent } from '../seed/starter';
import { withDatabase } from './environment';

export const seedCommand = new Command('seed')
  .description('add the starter content that is missing, leaving every edit alone')
  .option('--demo', 'also add sample accounts and activity, marked as samples')
  .action(({ demo }: { demo?: boolean }) =>
    withDatabase(async (opened) => {
      const ctx = { ...opened, print: console.log };
      const added =
        (await seedStarterContent(ctx)) + Number(demo === true && (await seedDemo(ctx)));
      console.log(
        added > 0
          ? `Added ${added} missing ${added === 1 ? 'part' : 'parts'}.`
          : 'Nothing was missing.',
      );
    }),
  );
