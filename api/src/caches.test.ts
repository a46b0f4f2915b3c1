import { beforeAll, expect, test } from 'vitest';
import { SECOND } from './platform/clock';
import { nativeDatabase } from './platform/database/database';
import { makeCourse, makeGrammarGroup, makeGroup } from './testing/factories';
import { workOf } from './testing/profiler';
import { post } from './testing/sidewalk';
import { publishExam } from './testing/sitting';
import { refusal, testApp } from './testing/test-app';

const app = testApp();
const CATALOGUES = ['/vocabulary-groups', '/grammar-groups', '/courses', '/practice-tests'];

let teacher, subscriber, stranger, group, made;
const read = async (client, path: string) => (await client.get(path).expect(200)).body;

beforeAll(async () => {
  teacher = await app.signIn('teacher');
  subscriber = await app.signIn('student', { trial: true });
  stranger = await app.signIn('student');
  group = await makeGroup(app);
  made = {
    'vocabulary-groups': group,
    'grammar-groups': await makeGrammarGroup(app),
    courses: await makeCourse(app, [{ kind: 'vocabulary', groupId: group.id }]),
    'practice-exams': await publishExam(app, { free: false }),
  };
});

test.each([...CATALOGUES, '/home', '/posts', '/packages', '/topics'])(
  '%s is read once while nothing changes',
  async (path) => {
    const first = await read(app.anonymous, path);
    const work = await workOf(async () => expect(await read(app.anonymous, path)).toEqual(first));
    expect(work.map(({ collection }) => collection)).toEqual(['revisions']);
  },
);

test("nobody gets another's locks, likes or paid words", async () => {
  const { id } = await post(subscriber);
  await subscriber.put(`/posts/${id}/like`, { liked: true }).expect(200);
  const everyone = [subscriber, stranger, app.anonymous, subscriber];
  const seen = (path: string, pick) =>
    Promise.all(everyone.map(async (one) => pick(await read(one, path))));

  for (const path of CATALOGUES)
    expect(await seen(path, ({ items }) => items[0].locked), path).toEqual([
      false,
      true,
      true,
      false,
    ]);
  const locks = ({ courses, vocabulary, grammar }) =>
    [...courses, ...vocabulary, ...grammar].filter(({ locked }) => locked).length;
  expect(await seen('/home', locks)).toEqual([0, 3, 3, 0]);
  for (const path of ['/posts', '/home']) {
    const own = ({ items, posts: [{ liked, mine }] = items }) =>
      [liked, mine].filter(Boolean).length;
    expect(await seen(path, own), path).toEqual([2, 0, 0, 2]);
  }
  await read(subscriber, `/vocabulary-groups/${group.id}`);
  await stranger.get(`/vocabulary-groups/${group.id}`).expect(refusal('subscription_required'));
});

test('a change that nobody was told of shows within five seconds', async () => {
  const path = `/vocabulary-groups/${group.id}`;
  const before = await read(subscriber, path);
  await nativeDatabase()
    .collection('vocabularygroups')
    .updateMany({}, { $set: { name: 'Untold' } });
  expect(await read(subscriber, path)).toEqual(before);
  app.advance(5 * SECOND);
  expect((await read(subscriber, path)).name).toBe('Untold');
});

test('an edit shows at once, even to readers who keep the cache filling', async () => {
  const path = `/vocabulary-groups/${group.id}`;
  for (const en of ['one', 'two', 'three', 'four', 'five']) {
    const crowd = Array.from({ length: 10 }, () => read(subscriber, path));
    await teacher.put(`/admin/words/${group.words[0].id}`, { meanings: { en } }).expect(200);
    expect((await read(subscriber, path)).words[0].meanings).toEqual({ en });
    await Promise.all(crowd);
  }
});

test("what is unpublished is gone at once, and a teacher's look at it is not kept", async () => {
  const paths = [...CATALOGUES, '/home'];
  for (const [resource, { id }] of Object.entries<{ id: string }>(made).toReversed()) {
    const shown = async () =>
      JSON.stringify(await Promise.all(paths.map((path) => read(subscriber, path))));
    expect(await shown()).toContain(id);
    await teacher.put(`/admin/${resource}/${id}`, { status: 'draft' }).expect(200);
    expect(await shown()).not.toContain(id);
  }
  await read(teacher, `/vocabulary-groups/${group.id}`);
  await subscriber.get(`/vocabulary-groups/${group.id}`).expect(refusal('not_found'));
});
