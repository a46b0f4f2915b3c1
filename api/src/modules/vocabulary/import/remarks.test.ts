import { expect, it } from 'vitest';
import { importWording } from './remarks';

const placeholdersByKey = (wording: Record<string, Record<string, string>>) =>
  Object.fromEntries(
    Object.entries(wording).flatMap(([section, messages]) =>
      Object.entries(messages).map(([key, text]) => [
        `${section}.${key}`,
        text ? new Set(text.match(/\{\{\w+\}\}/g)) : 'empty',
      ]),
    ),
  );

it.each(['vi', 'ko'] as const)('has the keys and placeholders of English in %s', (language) => {
  expect(placeholdersByKey(importWording[language])).toEqual(placeholdersByKey(importWording.en));
});
