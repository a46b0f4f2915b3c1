import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import mongoose from 'mongoose';
import supertest from 'supertest';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { precompress } from '../../scripts/checkout/precompress.js';
import { createApp } from './app';
import { refusal, testApp } from './testing/test-app';

const app = testApp({ LOG_LEVEL: 'silent' });
let server;
beforeAll(async () => {
  const web = path.join(app.ctx.config.dataDir, 'web');
  for (const name of ['learner', 'admin']) {
    await mkdir(path.join(web, name, 'assets'), { recursive: true });
    await writeFile(path.join(web, name, 'index.html'), name);
    await writeFile(path.join(web, name, 'assets', 'app-1.js'), name.repeat(100));
    await precompress(path.join(web, name, 'assets'));
  }
  server = createApp(app.ctx, web).listen(0, '127.0.0.1');
  await once(server, 'listening');
});
afterAll(() => void server.close());

const get = (url: string) => supertest(server).get(url);

test.each([
  ['/', 'learner'],
  ['/vocabulary-groups/1/test-vocabulary', 'learner'],
  ['/managerment', 'admin'],
  ['/managerment/users/1', 'admin'],
])('%s is the %s page, which is never cached unchecked', async (url, page) => {
  await get(url).expect(200, page).expect('Cache-Control', 'no-cache');
});

test('a missing asset or API route is a 404 and never a page', async () => {
  await get('/managerment/assets/app-1.js')
    .expect(200)
    .expect('Cache-Control', /immutable/);
  await get('/assets/app-0.js').expect(refusal('not_found'));
  await get('/api/nothing').expect(refusal('not_found'));
  await get('/assets/..%2F..%2F..%2Fapp-secret').expect(refusal('malformed_request'));
});

test.each([
  ['gzip, deflate, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', undefined],
])('an asset for a browser that takes %s is sent as %s', async (accepted, encoding) => {
  const fetchAsset = () => get('/assets/app-1.js?v=1').set('Accept-Encoding', accepted);
  const { headers } = await fetchAsset()
    .expect(200, 'learner'.repeat(100))
    .expect('Content-Type', /^text\/javascript/)
    .expect('Cache-Control', 'public, max-age=31536000, immutable')
    .expect('Vary', 'Accept-Encoding');
  expect(headers['content-encoding']).toBe(encoding);
  await fetchAsset().set('Range', 'bytes=9999-').expect(refusal('malformed_request'));
});

test('pages run only their own scripts, and answers are not stored', async () => {
  await get('/').expect('Content-Security-Policy', /script-src 'self';/);
  await get('/api/health').expect('Cache-Control', 'no-store');
});

test('without its database the API says 503, and recovers with it', async () => {
  const student = await app.signIn('student');
  await mongoose.disconnect();
  await app.anonymous.get('/health').expect(refusal('database_unavailable'));
  await student.get('/auth/user-info').expect(refusal('database_unavailable'));
  await app.anonymous.post('/auth/login', {}).expect(refusal('database_unavailable'));
  await mongoose.connect(app.ctx.config.mongodbUri);
  await student.get('/auth/user-info').expect(200);
});
