import { beforeAll, expect, it } from 'vitest';
import { testApp } from '../../../testing/test-app';
import { GrammarGroup, GrammarPoint } from '../model';

const app = testApp();
let teacher;
beforeAll(async () => {
  teacher = await app.signIn('teacher');
});

const upload = async (file: string, name: string, fields = {}) =>
  (
    await teacher
      .post('/admin/imports/grammar')
      .set('Accept-Language', 'en')
      .field(fields)
      .attach('file', Buffer.from(file), name)
      .expect(200)
  ).body;
const groupOf = async (id: string) => (await teacher.get(`/grammar-groups/${id}`).expect(200)).body;
const totals = async () => [
  await GrammarGroup.countDocuments(),
  await GrammarPoint.countDocuments(),
];

const HEADER = 'title,content,example\n';

it('saves nothing on a dry run', async () => {
  const before = await totals();
  const file = `${HEADER}-고,và,먹고 자요.\n-지만,nhưng,`;
  expect(await upload(file, 'Links.csv', { dryRun: 'true' })).toMatchObject({
    rows: [{ line: 2, title: '-고', outcome: 'created' }],
    problems: [{ line: 3, code: 'missing_example', message: '“-지만” has no example.' }],
    groups: [{ id: null, name: 'Links', words: 1 }],
  });
  expect(await totals()).toEqual(before);
});

it('updates in place, and keeps what the file does not say', async () => {
  const first = `title,content,usage,example,translation,accepted
에게,cho,Sau danh từ,친구[에게] 줘요.,Tôi cho bạn.,한테
,,,형에게 써요.,,
(으)로,bằng,,버스로 가요.,,
(으)로,về phía,,위로 가요.,,`;
  const { groups } = await upload(first, 'Particles.csv');
  const before = await groupOf(groups[0].id);

  const second = `${HEADER}(으)로,hướng tới,위로 가요.\n(으)로,bằng,버스로 가요.\n-에게,"cho, tới",친구에게 줘요.\n도,cũng,저도 가요.`;
  expect(await upload(second, 'Particles.csv')).toMatchObject({
    created: 1,
    updated: 2,
    unchanged: 1,
    notices: [{ line: 4, code: 'example_removed' }],
  });
  const [to, by, towards] = before.items;
  expect(await groupOf(groups[0].id)).toMatchObject({
    itemCount: 4,
    items: [
      {
        id: to.id,
        title: '-에게',
        content: 'cho, tới',
        usage: 'Sau danh từ',
        examples: [
          { text: '친구[에게] 줘요.', translations: { vi: 'Tôi cho bạn.' }, accepted: ['한테'] },
        ],
      },
      by,
      { ...towards, content: 'hướng tới' },
      { title: '도' },
    ],
  });
  expect(await upload(second, 'Particles.csv')).toMatchObject({ unchanged: 4, notices: [] });
});

it('adds a translation from a file that has nothing else', async () => {
  const { groups } = await upload(`${HEADER}도,cũng,저도 가요.`, 'Also.csv');
  const { rows } = await upload('Grammar,Meaning (English)\n도,also', 'Other.csv', {
    groupId: groups[0].id,
  });
  expect(rows).toMatchObject([
    {
      outcome: 'updated',
      content: 'cũng',
      translations: { content: { en: 'also' } },
      examples: [{ text: '저도 가요.' }],
    },
  ]);
});

it('makes a group once for each lesson that has a good row', async () => {
  const file = `lesson,${HEADER}Bài 1,도,cũng,저도 가요.\nBài 2,만,chỉ,물만 마셔요.\nBài 3,의,của,`;
  const send = () => upload(file, 'Book.csv', { splitLessons: 'true' });
  await Promise.all([send(), send()]);
  expect(await GrammarGroup.find({ name: /^Book/ }).sort({ name: 1 }).lean()).toMatchObject([
    { name: 'Book – Bài 1', itemCount: 1, status: 'draft' },
    { name: 'Book – Bài 2', itemCount: 1 },
  ]);
});
