import { expect, it, vi } from 'vitest';
import { runIsolated } from './sheets/isolated';

// The other tests run the built workers.
it('runs a worker from its source, as `npm run dev` does', async () => {
  const { siblingScript } = await vi.importActual('./sibling-script');
  const asker = new URL('../modules/billing/statement/statement-service.ts', import.meta.url);
  const script = siblingScript(asker.href, 'statement-worker');
  expect(script.path).toMatch(/statement-worker\.ts$/);
  const bytes = Buffer.from('Ngày,Ghi có,Nội dung\n01/03/2027,99.000,hoc phi');
  expect(JSON.stringify(await runIsolated(script, { bytes }))).toContain('"amount":99000');
});
