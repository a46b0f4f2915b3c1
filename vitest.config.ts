import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: 'shared', isolate: false, include: ['shared/**/*.test.ts'] } },
      {
        test: {
          name: 'web',
          include: ['{learner,admin}/src/**/*.test.{ts,tsx}'],
          environment: 'jsdom',
          globals: true,
          server: { deps: { inline: [/@mui/, /react-admin/, /ra-/] } },
        },
      },
      {
        test: {
          name: 'server',
          // Loading the API anew for each file would take longer than its tests. Each starts with an empty database.
          isolate: false,
          include: ['{api,scripts}/**/*.test.ts'],
          globalSetup: 'api/src/testing/global-setup.ts',
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
