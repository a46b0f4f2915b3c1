import { once } from 'node:events';
import { copyFile, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { Parser } from 'htmlparser2';
import supertest from 'supertest';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createApp } from './app';
import { post, uploadPicture } from './testing/sidewalk';
import { testApp } from './testing/test-app';

const app = testApp({ PUBLIC_URL: 'https://school.example' });
const MARKUP = `"></title><script>alert('$&')</script>`;
let server;
beforeAll(async () => {
  const web = path.join(app.ctx.config.dataDir, 'web');
  await mkdir(path.join(web, 'learner'), { recursive: true });
  await copyFile(
    path.join(import.meta.dirname, '../../learner/index.html'),
    path.join(web, 'learner/index.html'),
  );
  server = createApp(app.ctx, web).listen(0, '127.0.0.1');
  await once(server, 'listening');
});
afterAll(() => void server.close());

const get = (url: string) => supertest(server).get(url);

function tagsIn(html: string) {
  const found = { scripts: 0 };
  new Parser({
    onopentag(name, { property, content }) {
      if (name === 'script') found.scripts += 1;
      if (property) found[property] = content;
    },
  }).end(html);
  return found;
}

test("a post's address has its title, description and picture, all as text, until it is hidden", async () => {
  await app.setting('app_name', MARKUP);
  const member = await app.signIn('student');
  const { id } = await post(member, {
    title: MARKUP,
    body: `Line one\n${MARKUP}`,
    pictureIds: [(await uploadPicture(member)).id],
  });
  const address = `/sidewalk/detail/${id}`;
  expect(tagsIn((await get(address).set('Host', 'elsewhere.example').expect(200)).text)).toEqual({
    scripts: 1,
    'og:type': 'article',
    'og:site_name': MARKUP,
    'og:title': MARKUP,
    'og:description': `Line one ${MARKUP}`,
    'og:url': `https://school.example${address}`,
    'og:image': `https://school.example/api/posts/${id}/picture`,
  });
  await get(`/api/posts/${id}/picture`).expect(200).expect('Content-Type', 'image/jpeg');
  await get('/sitemap.xml').expect(200, new RegExp(`<loc>https://school.example${address}</loc>`));

  await (await app.signIn('teacher')).put(`/admin/posts/${id}`, { hidden: true }).expect(200);
  expect(tagsIn((await get(address).expect(404)).text)).toEqual({ scripts: 1 });
  await get(`/api/posts/${id}/picture`).expect(404);
  expect((await get('/sitemap.xml')).text).not.toContain(id);
  await get('/sidewalk/detail/nonsense').expect(404).expect('Content-Type', /html/);
});

test('robots.txt keeps crawlers out of the console and names the sitemap', async () => {
  await get('/robots.txt').expect(
    200,
    /Disallow: \/managerment\n.*Sitemap: https:\/\/school\.example\/sitemap\.xml/s,
  );
});
