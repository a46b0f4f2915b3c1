import { EXAM } from '@hangil/shared/testing/papers';
import { Collection, ObjectId } from 'mongodb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY, SECOND } from '../../platform/clock';
import { nativeDatabase } from '../../platform/database/database';
import { makeGroup, picture, recording } from '../../testing/factories';
import { testApp } from '../../testing/test-app';
import { removeUnusedMedia } from './clean-up-service';

const app = testApp();
const bytes = await picture().png().toBuffer();
let admin;
beforeEach(async () => {
  await app.erase('media.files');
  await app.erase('media.chunks');
  admin = await app.signIn('admin');
});
afterEach(() => void vi.restoreAllMocks());

const upload = async (file = bytes, route = '/admin/media') =>
  (await admin.post(route).attach('file', file, 'file').expect(201)).body;
const stored = async () => (await app.rows('media.files')).map(({ _id }) => String(_id));
async function wait(time) {
  app.advance(time);
  await admin.signInAgain();
}
async function cleanUpAfterGrace() {
  await removeUnusedMedia(app.ctx);
  await wait(30 * DAY);
  return removeUnusedMedia(app.ctx);
}
const word = (fields) => ({
  word: '물',
  meanings: { vi: 'nước' },
  partOfSpeech: 'noun',
  ...fields,
});

test('a file goes, with its bytes, only once it has been unused for 30 days', async () => {
  const { id } = await upload();
  const { words } = await makeGroup(app, { words: [word({ imageId: id })] });
  expect(await cleanUpAfterGrace()).toEqual({ removed: 0, unused: 0 });
  await admin.delete(`/admin/words/${words[0].id}`).expect(200);
  expect(await removeUnusedMedia(app.ctx)).toEqual({ removed: 0, unused: 1 });
  await wait(30 * DAY - SECOND);
  expect(await removeUnusedMedia(app.ctx)).toEqual({ removed: 0, unused: 1 });
  await wait(SECOND);
  expect(await removeUnusedMedia(app.ctx)).toEqual({ removed: 1, unused: 0 });
  expect([await stored(), await app.rows('media.chunks')]).toEqual([[], []]);
});

test('whatever shows a file keeps it', async () => {
  await makeGroup(app, { words: [word({ audioId: (await upload(recording())).id })] });
  const [cover, inline] = [await upload(), await upload()];
  const html = `<p>Hello</p><img src="${inline.url}" alt="">`;
  await admin.post('/admin/blog', { title: 'News', html, coverId: cover.id }).expect(201);
  const own = async () => (await upload(bytes, '/pictures')).id;
  await admin.put('/profile', { displayName: 'Thu', avatarId: await own() }).expect(200);
  await admin
    .post('/posts', { title: 'My notebook', body: 'Look at this', pictureIds: [await own()] })
    .expect(201);
  await app.setting('system_config', { favicon: `https://school.example${(await upload()).url}` });

  const withPicture = async (fields) => {
    const exam = structuredClone({ ...EXAM, ...fields });
    exam.sections[0].questions[0].imageId = (await upload()).id;
    return (await admin.post('/admin/practice-exams', exam).expect(201)).body;
  };
  await withPicture({ status: 'draft' });
  // Only the version that a learner sat still has this one.
  const { id } = await withPicture({ status: 'published' });
  await admin.post(`/practice-tests/${id}/attempts`, { mode: 'practice' }).expect(200);
  await admin.put(`/admin/practice-exams/${id}`, { sections: EXAM.sections }).expect(200);

  const used = await stored();
  await upload();
  expect(await cleanUpAfterGrace()).toEqual({ removed: 1, unused: 0 });
  expect(await stored()).toEqual(used);
});

test.each([
  ['an id deep inside', (id) => ({ a: [{ b: [new ObjectId(id)] }] })],
  ['a key', (id) => ({ [id]: true })],
  ['an encoded address', (id) => ({ text: `see %2Fapi%2Fmedia%2F${id.toUpperCase()}ab` })],
])('a collection that the job has never heard of keeps a file by %s', async (_, row) => {
  const { id } = await upload();
  await removeUnusedMedia(app.ctx);
  await nativeDatabase().collection('novelties').insertOne(row(id));
  expect(await cleanUpAfterGrace()).toEqual({ removed: 0, unused: 0 });
  await nativeDatabase().dropCollection('novelties');
});

/** Runs the clean-up that would delete a file, and tries to use the file just before one of its writes. */
async function useDuringCleanUp(write: 'updateMany' | 'deleteMany') {
  const [{ id: imageId }, { id: groupId }] = [await upload(), await makeGroup(app)];
  await removeUnusedMedia(app.ctx);
  await wait(30 * DAY);
  let status;
  const spy = vi.spyOn(Collection.prototype, write).mockImplementation(async function (...args) {
    spy.mockRestore();
    ({ status } = await admin.post('/admin/words', word({ groupId, imageId })));
    return this[write](...args);
  });
  const { removed } = await removeUnusedMedia(app.ctx);
  return { status, removed };
}

test('a record saved after the search keeps its file', async () => {
  expect(await useDuringCleanUp('updateMany')).toEqual({ status: 201, removed: 0 });
});

test('a record cannot take a file that is being deleted', async () => {
  expect(await useDuringCleanUp('deleteMany')).toEqual({ status: 400, removed: 1 });
});

test('a run that is cut off is finished by the next', async () => {
  await upload();
  vi.spyOn(Collection.prototype, 'deleteMany').mockRejectedValueOnce(new Error('Cut off'));
  await expect(cleanUpAfterGrace()).rejects.toThrow('Cut off');
  expect(await removeUnusedMedia(app.ctx)).toEqual({ removed: 1, unused: 0 });
  expect(await app.rows('media.chunks')).toEqual([]);
});
