import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import en from '../locales/en.json';
import ko from '../locales/ko.json';
import vi from '../locales/vi.json';
import { i18nProviderFor } from './wording';

function entriesOf(tree: object, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : entriesOf(value, `${prefix}${key}.`),
  );
}

/**
 * The console draws every control and toast itself, so react-admin words only what these hooks
 * do, less their notifications.
 */
const STOCK_KEYS = [
  'controller/list/useListController.ts',
  'controller/create/useCreateController.ts',
  'controller/edit/useEditController.ts',
  'controller/show/useShowController.ts',
  'form/useWarnWhenUnsavedChanges.tsx',
].flatMap((file) =>
  readFileSync(`node_modules/ra-core/src/${file}`, 'utf8').match(/\bra\.(?!notification)[\w.]+/g)!,
);

describe.each([
  ['en', en],
  ['vi', vi],
  ['ko', ko],
] as const)("the console's wording in %s", (language, messages) => {
  it("replaces each of react-admin's own texts that the console reaches", () => {
    const ours = entriesOf(messages.ra, 'ra.');
    expect(ours.map(([key]) => key).sort()).toEqual(STOCK_KEYS.toSorted());
    const { translate } = i18nProviderFor(language);
    for (const [key, text] of ours)
      expect(translate(key, { name: '학교' })).toBe(text.replace('%{name}', '학교'));
  });
});
