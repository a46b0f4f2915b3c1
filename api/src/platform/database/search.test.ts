import { beforeAll, expect, test } from 'vitest';
import { makeGroup } from '../../testing/factories';
import { testApp } from '../../testing/test-app';

const app = testApp();
let admin, group;
beforeAll(async () => {
  admin = await app.signIn('admin');
  group = await makeGroup(app, {
    words: [
      { word: '길', meanings: { vi: 'Con Đường', en: 'Road' } },
      { word: '한국어를', meanings: { vi: 'tiếng Hàn' }, pronunciation: 'hangugeo' },
      { word: '-(으)면', meanings: { en: 'if [a+b]?' } },
    ],
  });
});

async function search(resource: string, q: string, field: string) {
  const query = { filter: JSON.stringify({ q }) };
  const { body } = await admin.get(`/admin/${resource}`).query(query).expect(200);
  return body.map((record) => record[field]);
}

test.each([
  ['duong', ['길']],
  ['ĐƯỜNG'.normalize('NFD'), ['길']],
  ['  road   con ', ['길']],
  ['road han', []],
  ['국어', ['한국어를']],
  ['한국'.normalize('NFD'), ['한국어를']],
  ['하', []],
  ['GUGEO', ['한국어를']],
  ['(으)', ['-(으)면']],
  ['[a+b]?', ['-(으)면']],
  ['.*', []],
  ['\\', []],
  ['^con|$', []],
  ['', ['길', '한국어를', '-(으)면']],
])('searching words for "%s" finds %j', async (q, words) => {
  expect(await search('words', q, 'word')).toEqual(words);
});

test('search follows an edit, in every resource', async () => {
  const student = await app.signIn('student');
  const edits = [
    ['users', student.id, { fullName: 'Nguyễn Đức' }, 'nguyen duc'],
    ['vocabulary-groups', group.id, { description: 'Trường học' }, 'truong school'],
    ['words', group.words[0].id, { word: '도로' }, '도로 road'],
  ];
  for (const [resource, id, change, q] of edits) {
    expect(await search(resource, q, 'id')).toEqual([]);
    await admin.put(`/admin/${resource}/${id}`, change).expect(200);
    expect(await search(resource, q, 'id')).toEqual([id]);
  }
});
