import { OperatorError } from '@hangil/api/platform/operator-error';
import { Command } from 'commander';

export const benchCommand = new Command('bench')
  .description('the benchmarks, which need a checkout')
  .argument('[part...]')
  .allowUnknownOption()
  .action(() => {
    throw new OperatorError(
      'The benchmarks need a checkout of Hangil: run "npm run bench" in one.',
    );
  });
