import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';

const read = (file: string) => readFileSync(file, 'utf8');
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`);
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, one]) => one);

const docs = filesIn('docs').filter((file) => file.endsWith('.md'));
const pages = ['README.md', ...docs];
const proseOf = (page: string) => read(page).replace(/```[^]*?```/g, '');

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  found(proseOf(page), /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page: string) =>
  found(proseOf(page), /\]\((?!https:)([^)]+)\)/g).map((link) => {
    const [file, anchor] = link.split('#');
    return { link, anchor, file: file ? path.posix.join(path.dirname(page), file) : page };
  });

const textsOf = (tree: object | string): string[] =>
  typeof tree === 'string' ? [tree.replace(/[.…]$/, '')] : Object.values(tree).flatMap(textsOf);

const sources = ['shared', 'api', 'learner', 'admin'].flatMap((part) => filesIn(`${part}/src`));
const wordingIn = (language: string) =>
  new Set(
    sources
      .filter((file) => path.basename(file) === `${language}.json`)
      .flatMap((file) => textsOf(JSON.parse(read(file)))),
  );
const wording = { en: wordingIn('en'), vi: wordingIn('vi') };

describe.each(pages)('%s', (page) => {
  test('its links lead to a file and a heading', () => {
    const broken = linksOf(page).filter(
      ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
    );
    expect(broken.map(({ link }) => link)).toEqual([]);
  });

  test('what it puts in bold is a label on some screen', () => {
    const labels = found(proseOf(page), /\*\*(.+?)\*\*/g).flatMap((bold) => bold.split(' → '));
    const known = wording[page.endsWith('.vi.md') ? 'vi' : 'en'];
    expect(labels.filter((label) => !known.has(label))).toEqual([]);
  });

  test('the source files that it names exist', () => {
    const named = found(
      proseOf(page),
      /`((?:shared|api|learner|admin|scripts|deploy)\/[\w./-]+)`/g,
    );
    // Rooms are the made-up resource of the worked example.
    expect(named.filter((file) => !existsSync(file) && !file.includes('/rooms'))).toEqual([]);
  });
});

test('the README lists every page, and every picture is shown', () => {
  expect(linksOf('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(docs));
  const linked = pages.flatMap(linksOf).map(({ file }) => file);
  expect(linked).toEqual(expect.arrayContaining(filesIn('docs/images')));
});

test.each(['.env.example', 'docker-compose.yml'])('%s names pages that exist', (file) => {
  expect(docs).toEqual(expect.arrayContaining(found(read(file), /(docs\/[\w.-]+\.md)/g)));
});
