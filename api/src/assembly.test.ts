import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const read = (file: string) => readFileSync(path.join(import.meta.dirname, file), 'utf8');

test('the assembly loads every file that defines a model', () => {
  const defining = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
    .filter(
      (file) => /(?<!\.test)\.ts$/.test(file) && /(?<!function )defineModel[<(]/.test(read(file)),
    )
    .map((file) => file.split(path.sep).join('/'));
  const loaded = [...read('assembly.ts').matchAll(/^import '\.\/(.+)';$/gm)];
  expect(defining).toContain('modules/users/model.ts');
  expect(loaded.map(([, file]) => `${file}.ts`).toSorted()).toEqual(defining.toSorted());
});
