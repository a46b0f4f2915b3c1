import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: 'shared', include: ['shared/**/*.test.ts'] } },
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
          include: ['{api,scripts}/**/*.test.ts'],
          globalSetup: 'api/src/testing/global-setup.ts',
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
