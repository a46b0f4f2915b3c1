// The archive was written by Hangil while its data format was 1. Never make it again: every
// later release has to open this very file.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readSecrets } from '../../modules/settings/service';
import { testApp } from '../../testing/test-app';
import { HOUR } from '../clock';
import { checkArchive } from './archive-reader';
import { collectionNames } from './backup';
import { nativeDatabase } from './database';
import { formatAfter, MIGRATIONS } from './migrations';
import { restoreBackup } from './restore';

const ARCHIVE = path.join(import.meta.dirname, 'fixtures/format-1.hangil.gz');
const app = testApp({ APP_SECRET: 'the-sample-secret-of-the-format-1-archive' });

/** Every other collection was empty. */
const COUNTS = {
  users: 3,
  logins: 3,
  ratelimits: 1,
  allowances: 1,
  settings: 2,
  auditentries: 13,
  vocabularygroups: 1,
  words: 3,
  'media.files': 1,
  'media.chunks': 1,
  posts: 1,
  answers: 3,
  cards: 3,
  standings: 1,
  studydays: 1,
  dataformat: 1,
  exams: 1,
  examversions: 1,
  attempts: 1,
  missedquestions: 1,
  packages: 1,
  orders: 1,
  payments: 1,
  periods: 1,
  ledgers: 1,
};

async function indexNames() {
  const names = new Map<string, unknown[]>();
  for (const name of await collectionNames())
    names.set(name, Object.keys(await nativeDatabase().collection(name).indexInformation()));
  return names;
}

let usual: Awaited<ReturnType<typeof indexNames>>;
beforeAll(async () => {
  usual = await indexNames();
  app.advance(2 * HOUR);
  await restoreBackup(app.ctx, ARCHIVE);
});
// Later test files use this database, and must not find an index that the product no longer makes.
afterAll(async () => {
  for (const [name, indexes] of await indexNames())
    for (const index of indexes.filter((one) => one !== '_id_' && !usual.get(name)?.includes(one)))
      await nativeDatabase().collection(name).dropIndex(String(index));
});

async function signedIn(who: string) {
  const login = { email: `sample-${who}@example.com`, password: `Sample-${who}1` };
  const { body } = await app.anonymous.post('/auth/login', login).expect(200);
  const client = app.client(body.token);
  return async (url: string) => (await client.get(url).expect(200)).body;
}

test('every record is there, migrated to the present format', async () => {
  expect(await checkArchive(ARCHIVE)).toEqual({ hangilBackup: 1, format: 1 });
  const counts = new Map<string, number>();
  for (const name of await collectionNames()) counts.set(name, (await app.rows(name)).length);
  expect(Object.fromEntries([...counts].filter(([, count]) => count > 0))).toEqual(COUNTS);
  expect(await app.rows('dataformat')).toMatchObject([{ version: formatAfter(MIGRATIONS) }]);
  // From their login, which the exam kept alive until its deadline.
  expect(await app.rows('users', { role: 'student' })).toMatchObject([
    { lastActiveAt: new Date('2027-03-01T04:00:00Z') },
  ]);
});

test('the learner has their words, picture, progress, score, plan and post', async () => {
  const read = await signedIn('learner');
  const [{ id }] = (await read('/vocabulary-groups')).items;
  const { words } = await read(`/vocabulary-groups/${id}`);
  expect(words.map(({ word, meanings }) => `${word} ${meanings.vi}`)).toEqual([
    '학교 trường học',
    '친구 bạn',
    '물 nước',
  ]);
  const picture = await read(words[0].imageUrl.replace('/api', ''));
  expect(createHash('sha256').update(picture).digest('hex')).toBe(
    '0dd68d34a3c03a95d5a5c8eee35fade50be18ae0fb0ce68d81b9be91d30ecd83',
  );
  const { cards } = await read(`/study/groups/${id}/progress`);
  const known = words.map((word) => cards.find(({ itemId }) => itemId === word.id).known);
  expect(known).toEqual([true, true, false]);
  expect(await read('/attempts/6b2e8c9fca9e37a7694ad615')).toMatchObject({
    name: 'Sample exam',
    score: 7,
    maxScore: 10,
    result: { review: [{ score: 2 }, { score: 0 }, { score: 5 }] },
  });
  expect((await read('/orders')).items).toMatchObject([{ status: 'paid', amount: 99_000 }]);
  expect((await read('/subscription')).subscription).toMatchObject({
    status: 'active',
    endsAt: '2027-03-31T03:00:00.000Z',
  });
  expect((await read('/posts')).items).toMatchObject([
    { title: 'Sample post', excerpt: '안녕하세요! Xin chào!', mine: true },
  ]);
});

test('the staff have their lists, and the sealed setting opens', async () => {
  const [teacher, owner] = [await signedIn('teacher'), await signedIn('owner')];
  expect(await teacher('/admin/words')).toHaveLength(3);
  expect(await teacher('/admin/practice-exams')).toMatchObject([{ name: 'Sample exam' }]);
  expect(await owner('/admin/users')).toHaveLength(3);
  expect(await owner('/admin/payments')).toMatchObject([{ amount: 99_000 }]);
  expect(await owner('/admin/audit-log?range=[0,99]')).toHaveLength(13);
  expect((await owner('/system-settings/secrets')).set).toContain('stripe_config.secretKey');
  expect(await readSecrets(app.ctx, 'stripe_config')).toMatchObject({
    secretKey: 'sk_test_sample',
    webhookSecret: 'whsec_sample',
  });
});
