import { Argument, Command, InvalidArgumentError } from 'commander';
import { adviceFor } from '../commands/advice';
import { faults } from './faults/faults';
import { firstVisit } from './first-visit';
import { growth } from './growth/growth';
import { hall } from './hall/hall';
import type { Options, Part } from './options';
import { rates } from './rates/rates';
import { cleanUp } from './rig/clean-up';

const PARTS: Record<string, { run: Part; about: string }> = {
  rates: { run: rates, about: 'requests a second, beside a bare Express and Mongoose server' },
  hall: { run: hall, about: '2,000 learners sit one exam together' },
  growth: { run: growth, about: 'every learner request at 5,000 learners and at ten times that' },
  faults: {
    run: faults,
    about: 'two servers and three database members, which are killed and stopped',
  },
  'first-visit': { run: firstVisit, about: 'a slow phone opens the home page' },
};

function count(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

const listing = Object.entries(PARTS).map(([name, { about }]) => `  ${name.padEnd(12)} ${about}`);

const program = new Command('npm run bench --')
  .description(
    'Measure the built product on throwaway data. A missed target is reported as "short"; a failed request or lost data ends the run with status 1.',
  )
  .addArgument(new Argument('[part...]', 'by default, all').choices(Object.keys(PARTS)))
  .option(
    '--seconds <n>',
    'of each measurement in rates (3), or of answering in a hall (120)',
    count,
  )
  .option('--learners <n>', 'in the school (2,000; growth starts from 5,000)', count)
  .option('--rounds <n>', 'of rates or first-visit, whose median counts', count, 3)
  .option('--only <text>', 'the rows of rates, or the runs of faults, whose names hold this')
  .option('--profile', "save the API's CPU profiles in bench-results/, and print the top functions")
  .addHelpText('after', `\nParts:\n${listing.join('\n')}`)
  .action(async (named: string[], options: Options) => {
    for (const [name, { run }] of Object.entries(PARTS)) {
      if (named.length > 0 && !named.includes(name)) continue;
      console.log(`\n== ${name} ==`);
      await run(options).finally(cleanUp);
    }
  });

let interrupted = false;
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => {
    interrupted = true;
    void cleanUp().finally(() => process.exit(130));
  });

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  if (!interrupted) console.error(adviceFor(error) ?? error);
  process.exit(1);
}
