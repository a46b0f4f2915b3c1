import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import mongodb from 'mongodb/package.json' with { type: 'json' };
import { defineConfig } from 'vite';

const source = path.join(import.meta.dirname, 'src');

// Scripts that run in a process or thread of their own; `siblingScript` finds them by name.
const siblings = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((file) => /(-worker|\bkeeper)\.ts$/.test(file))
  .map((file) => path.join(source, file));

// Packages are bundled, or Node would read their files one by one for every command and upload.
const LEFT_INSTALLED = [
  // These load native code, plug-ins or files of their own.
  '@node-rs/argon2',
  'garu-ko',
  'mongodb-memory-server-core',
  'pino',
  'sharp',
  // These are loaded only when needed.
  'stripe',
  'umzug',
  // The driver uses these if an operator has installed them, as for compression or an AWS login.
  ...Object.keys(mongodb.peerDependencies),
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
  ssr: { noExternal: true, external: LEFT_INSTALLED },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../dist/server',
    emptyOutDir: true,
    rolldownOptions: {
      input: [path.join(import.meta.dirname, '../scripts/hangil.ts'), ...siblings],
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        comments: { legal: true, annotation: false, jsdoc: false },
      },
    },
  },
});
