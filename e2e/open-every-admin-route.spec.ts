import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { signIn, test } from './support/fixtures';

const ARTICLE = 'Tết ở Seoul';
/** Each route, with the key of its heading. */
const ROUTES = {
  '': 'home.title',
  '/users': 'resources.users.name',
  '/user-subscriptions': 'resources.user-subscriptions.name',
  '/courses': 'resources.courses.name',
  '/vocabulary-groups': 'resources.vocabulary-groups.name',
  '/grammar-groups': 'resources.grammar-groups.name',
  '/subscriptions': 'resources.packages.name',
  '/practice-exams': 'resources.practice-exams.name',
  '/blog': 'resources.blog.name',
  '/create/blog': 'resources.blog.create',
  '/update/blog/{id}': undefined,
  '/blog-topic': 'resources.blog-topics.name',
  '/settings': 'resources.settings.name',
  '/cron': 'resources.cron.name',
};

for (const language of ['vi', 'en', 'ko'])
  test(`every admin route opens by its link in ${language}`, async ({ page, school }) => {
    const file = new URL(`../admin/src/locales/${language}.json`, import.meta.url);
    const words = JSON.parse(readFileSync(file, 'utf8'));
    const wordingOf = (key: string) => key.split('.').reduce((part, name) => part[name], words);
    // A missing text shows as its key, and a missing value as its placeholder.
    const untranslated = new RegExp(
      `\\b(${Object.keys(words).join('|')})\\.[a-zA-Z][\\w.-]*|%\\{\\w*|\\{\\{\\w*|\\bundefined\\b`,
      'g',
    );
    const { id } = await school.api('POST /admin/blog', { title: ARTICLE, html: '<p>Text</p>' });
    const refused: string[] = [];
    page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
    await signIn(page, await school.account('admin'));

    for (const [route, heading] of Object.entries(ROUTES)) {
      await page.goto(`/managerment${route.replace('{id}', id)}?lng=${language}`);
      const name = heading ? wordingOf(heading) : ARTICLE;
      await page.waitForFunction(
        (text) =>
          document.querySelector('h1')?.textContent === text &&
          !document.querySelector('[aria-busy=true], .MuiCircularProgress-root, .MuiSkeleton-root'),
        name,
      );
      const shown = await page.evaluate(() => ({
        language: document.documentElement.lang,
        text: [
          document.title,
          document.body.innerText,
          ...[...document.querySelectorAll('[aria-label], [placeholder], option')].flatMap(
            (one) => [
              one.getAttribute('aria-label'),
              one.getAttribute('placeholder'),
              one.textContent,
            ],
          ),
        ].join('\n'),
      }));
      expect(shown.language, route).toBe(language);
      expect(shown.text.match(untranslated), route).toBeNull();
    }
    expect(refused).toEqual([]);
  });
