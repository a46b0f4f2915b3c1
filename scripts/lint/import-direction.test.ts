import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { importViolation } from './import-direction.js';

const STUDY = 'api/src/modules/study';

describe('the direction of imports', () => {
  it.each([
    ['learner/src/app/router.tsx', '../features/study/page'],
    ['learner/src/features/study/page.tsx', './cards/card'],
    ['learner/src/features/study/page.tsx', '../../components/button'],
    ['admin/src/app.tsx', '@hangil/shared/contract'],
    ['scripts/seed/demo.ts', '@hangil/api/modules/study/service'],
    ['api/src/routes.ts', './modules/study/routes'],
    [`${STUDY}/service.ts`, '../vocabulary/word-service'],
    [`${STUDY}/service.ts`, './model'],
    [`${STUDY}/routes.ts`, '../../http/route'],
    [`${STUDY}/routes.test.ts`, '../auth/model'],
  ])('lets %s import %s', (file, specifier) => {
    expect(importViolation(file, specifier)).toBeUndefined();
  });

  it.each([
    ['learner/src/lib/api.ts', '@hangil/api/config', 'learner may not import api'],
    ['admin/src/app.tsx', '../../learner/src/lib/api', 'admin may not import learner'],
    ['shared/src/contract.ts', '@hangil/api/config', 'shared may not import api'],
    ['api/src/app.ts', '../../scripts/seed/starter', 'api may not import scripts'],
    ['shared/src/contract.ts', 'node:fs', 'no I/O'],
    ['learner/src/features/study/page.tsx', '../auth/form', 'never imports another'],
    ['learner/src/components/button.tsx', '../features/auth/form', 'may not import features/'],
    ['api/src/platform/keys.ts', '../modules/users/service', 'may not import modules/'],
    ['scripts/seed/demo.ts', '@hangil/api/modules/study/model', 'through its service'],
    [`${STUDY}/service.ts`, '../vocabulary/model', 'through its service'],
    [`${STUDY}/service.ts`, '../auth/code-service', 'floors below'],
    ['api/src/modules/users/service.ts', '../media/service', 'floors below'],
    [`${STUDY}/service.ts`, '../games/service', 'Give the games module a floor'],
    ['api/src/modules/games/service.ts', '../users/service', 'Give the games module a floor'],
    [`${STUDY}/progress-service.ts`, 'express', 'nothing of HTTP'],
    [`${STUDY}/service.ts`, '../../http/route', 'nothing of HTTP'],
  ])('stops %s importing %s', (file, specifier, reason) => {
    expect(importViolation(file, specifier)).toContain(reason);
  });

  it("fails the linter, under the project's own settings, for each form of import", () => {
    const root = path.join(import.meta.dirname, '../..');
    const copy = realpathSync(mkdtempSync(path.join(tmpdir(), 'hangil-lint-')));
    onTestFinished(() => rmSync(copy, { recursive: true }));
    for (const file of ['.oxlintrc.json', 'package.json', 'scripts/lint'])
      cpSync(path.join(root, file), path.join(copy, file), { recursive: true });
    const forms = [
      "import '@hangil/api/a';",
      "export { b } from '@hangil/api/b';",
      "export * from '@hangil/api/c';",
      "await import('@hangil/api/d');",
      "export type E = import('@hangil/api/e').E;",
    ];
    mkdirSync(path.join(copy, 'learner/src'), { recursive: true });
    writeFileSync(path.join(copy, 'learner/src/main.ts'), forms.join('\n'));

    const oxlint = path.join(root, 'node_modules/oxlint/bin/oxlint');
    const result = spawnSync(process.execPath, [oxlint, '--format=unix', 'learner'], { cwd: copy });
    expect(String(result.stdout).match(/learner may not import api/g)).toHaveLength(forms.length);
    expect(result.status).toBe(1);
  });
});
