import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

// A timeout is there to end a hang, so it is several times what the slowest test takes on a slow machine.
const patience = { testTimeout: 300_000, hookTimeout: 300_000 };

// These spend longer loading their libraries than testing, and every further worker would load them again.
const light = { ...patience, maxWorkers: 1 };

const startsProcesses = ({ moduleId }: TestSpecification): number =>
  Number(/\/(scripts\/(commands\/|hangil\.)|database\/embedded\/)/.test(moduleId));

/** In a fresh clone Vitest goes by size, and these short, slow files would end the run on one core. */
class ProcessesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return sorted.toSorted((one, other) => startsProcesses(other) - startsProcesses(one));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: ProcessesFirst },
    projects: [
      { test: { ...light, name: 'shared', isolate: false, include: ['shared/**/*.test.ts'] } },
      {
        test: {
          ...light,
          name: 'web-learner',
          environment: 'jsdom',
          globals: true,
          // Each file gets a window and modules of its own, without loading jsdom again.
          pool: 'vmThreads',
          include: ['learner/src/**/*.test.{ts,tsx}'],
        },
      },
      {
        test: {
          ...light,
          name: 'web-admin',
          // These keep no state, and react-admin takes seconds to load.
          isolate: false,
          include: ['admin/src/**/*.test.{ts,tsx}'],
        },
      },
      {
        test: {
          ...patience,
          name: 'server',
          // One more than two cores, since many tests wait on a database or a process.
          maxWorkers: 3,
          sequence: { groupOrder: 1 },
          // Loading the API anew for each file would take longer than its tests. Each starts with an empty database.
          isolate: false,
          include: ['{api,scripts}/**/*.test.ts'],
          globalSetup: 'api/src/testing/global-setup.ts',
          setupFiles: 'api/src/testing/built-workers.ts',
        },
      },
    ],
  },
});
