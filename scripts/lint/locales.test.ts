import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';

const folders = ['shared', 'api', 'learner', 'admin'].flatMap((workspace) =>
  readdirSync(`${workspace}/src`, { recursive: true, encoding: 'utf8' })
    .filter((file) => path.basename(file) === 'en.json')
    .map((file) => path.join(workspace, 'src', path.dirname(file))),
);

const entriesOf = (tree: object, prefix = ''): [string, string][] =>
  Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : entriesOf(value, `${prefix}${key}.`),
  );

const read = (folder: string, language: string) =>
  entriesOf(JSON.parse(readFileSync(`${folder}/${language}.json`, 'utf8')));

/** Each key with its placeholders, once for all plural forms, since only English has a singular. */
const outline = (entries: [string, string][]) =>
  new Set(
    entries.flatMap(([key, text]) =>
      text.split('||||').map((form) => {
        const placeholders = new Set(form.match(/\{\{[^}]+\}\}|%\{\w+\}/g));
        return `${key.replace(/_one$/, '_other')} ${[...placeholders].sort().join()}`;
      }),
    ),
  );

test('the wording of every workspace is found', () => {
  expect(new Set(folders.map((folder) => folder.split(path.sep)[0])).size).toBe(4);
});

describe.each(folders)('%s', (folder) => {
  test.each(['vi', 'ko'])('%s has the keys and placeholders of en', (language) => {
    expect(outline(read(folder, language))).toEqual(outline(read(folder, 'en')));
  });

  test.each(['vi', 'en', 'ko'])('%s has no blank or decomposed text', (language) => {
    expect(
      read(folder, language).filter(([, text]) => !text.trim() || text !== text.normalize()),
    ).toEqual([]);
  });
});
