import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'vite';

const source = path.join(import.meta.dirname, 'src');

// Scripts that run in a process or thread of their own; `siblingScript` finds them by name.
const siblings = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((file) => /(-worker|\bkeeper)\.ts$/.test(file))
  .map((file) => path.join(source, file));

// Plain JavaScript in many small files, which Node reads one by one at every start.
const BUNDLED = [
  'zod',
  '@asteasolutions/zod-to-openapi',
  'express-validator',
  'validator',
  'lodash',
  'rate-limiter-flexible',
  'diff',
];

const content = path.join(import.meta.dirname, '../scripts/seed/content');

export default defineConfig({
  plugins: [
    {
      name: 'starter-content',
      writeBundle: ({ dir = '' }) =>
        cpSync(content, path.join(dir, 'content'), { recursive: true }),
    },
  ],
  ssr: { noExternal: [/^@hangil\//, ...BUNDLED] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../dist/server',
    emptyOutDir: true,
    rolldownOptions: {
      input: [path.join(import.meta.dirname, '../scripts/hangil.ts'), ...siblings],
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
