import { expect } from '@playwright/test';
import { measureVisit, SCRIPT_BUDGET_BYTES } from '../scripts/bench/visit/measure-visit';
import { PHONE, test } from './support/fixtures';

test.use({ locale: 'vi-VN', viewport: PHONE });

test('a first visit keeps to its budget of script, to one language and out of the console', async ({
  page,
  school,
}) => {
  const { bytes, languages, consoleFiles } = await measureVisit(page, school.url);
  // React alone is more, so anything less means that files went uncounted.
  expect(bytes.script).toBeGreaterThan(50_000);
  expect(bytes.script).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
  expect({ languages, consoleFiles }).toEqual({ languages: ['vi'], consoleFiles: [] });
});
