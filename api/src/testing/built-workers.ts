import path from 'node:path';
import { inject, vi } from 'vitest';

// Every upload starts a thread, which would compile its TypeScript anew each time.
vi.mock('../platform/sibling-script', () => ({
  siblingScript: (_moduleUrl: string, name: string) => ({
    path: path.join(inject('bundle'), `${name}.js`),
    execArgv: [],
  }),
}));
