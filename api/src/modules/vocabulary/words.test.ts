import { beforeEach, describe, expect, test } from 'vitest';
import { makeGroup } from '../../testing/factories';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let teacher;

beforeEach(async () => {
  await app.erase('vocabularygroups');
  await app.erase('words');
  teacher = await app.signIn('teacher');
});

const entry = (word: string, fields = {}) => ({ word, meanings: { vi: 'nghĩa' }, ...fields });
const sino = (text: string) =>
  text.split(' ').map((pair) => entry(pair.split(':')[0], { hanja: pair.split(':')[1] }));
const STUDENT = entry('학생', { hanja: '學生', hanViet: 'học sinh' });
const BURY = entry('묻다', { partOfSpeech: 'verb', conjugationClass: 'regular' });
const stored = async (word: object, group = {}) =>
  (await makeGroup(app, { words: [word], ...group })).words[0];
const change = ({ id }, changes: object) => teacher.put(`/admin/words/${id}`, changes);

describe('hanja, reading and class', () => {
  test.each([
    ['hanja', { hanja: '학생' }, /at least one hanja/],
    ['hanViet', { hanja: '', hanViet: 'học sinh' }, /needs its hanja/],
    ['hanViet', { hanViet: 'học' }, /one syllable for each/],
    ['hanViet', { hanViet: '학 생' }, /one Vietnamese syllable/],
    ['hanViet', { hanViet: 'school pupil' }, /one Vietnamese syllable/],
    ['conjugationClass', { conjugationClass: 'regular' }, /cannot conjugate/],
    ['conjugationClass', { word: '가다', conjugationClass: 'ㅂ' }, /cannot conjugate/],
  ])('a bad %s is refused, new or changed (%#)', async (field, fields, message) => {
    const word = await stored(STUDENT);
    const form = { ...STUDENT, partOfSpeech: 'noun', groupId: word.groupId, ...fields };
    for (const { body } of [await teacher.post('/admin/words', form), await change(word, fields)])
      expect(body.errors?.[field]).toMatch(message);
    expect((await teacher.get(`/admin/words/${word.id}`)).body).toEqual(word);
  });

  test('a new spelling must fit the stored class', async () => {
    const word = await stored(BURY);
    expect((await change(word, { word: '살다' })).body.errors).toHaveProperty('conjugationClass');
    await change(word, { word: '살다', conjugationClass: null }).expect(200);
  });

  test.each([
    [{ hanja: '學校' }, ''],
    [{ hanja: null }, ''],
    [{ hanja: '學生들' }, 'học sinh'],
    [{ example: '학생이에요.' }, 'học sinh'],
    [{ hanja: '學校', hanViet: 'học hiệu' }, 'học hiệu'],
  ])('after %j the reading is "%s"', async (changes, reading) => {
    expect((await change(await stored(STUDENT), changes)).body.hanViet).toBe(reading);
  });

  test('the list finds words by hanja, by reading and by what awaits a teacher', async () => {
    await makeGroup(app, { words: [STUDENT, entry('음악', { hanja: '音\uf914' }), entry('물')] });
    const found = async (filter: object) =>
      (await teacher.get('/admin/words').query({ filter: JSON.stringify(filter) })).body.map(
        ({ word }) => word,
      );
    expect(await found({ q: '\u6a02' })).toEqual(['음악']);
    expect(await found({ q: 'hoc sinh' })).toEqual(['학생']);
    expect(await found({ reading: 'awaiting' })).toEqual(['음악']);
    expect(await found({ reading: 'confirmed' })).toEqual(['학생']);
  });
});

describe('forms', () => {
  test("follow the teacher's class, and else the spelling", async () => {
    const word = await stored(BURY);
    const polite = async () => (await teacher.get(`/words/${word.id}/forms`)).body.polite;
    expect(await polite()).toBe('묻어요');
    await change(word, { conjugationClass: null });
    expect(await polite()).toBe('물어요');
  });

  test.each([
    [entry('바다'), 'ko'],
    [entry('감사합니다', { partOfSpeech: 'verb' }), 'ko'],
    [BURY, 'en'],
  ])('are refused for a word without a table (%#)', async (word, language) => {
    const { id } = await stored(word, { language });
    await teacher.get(`/words/${id}/forms`).expect(refusal('not_conjugable'));
  });
});

test.each(['forms', 'relatives'])("a word's %s are as open as its group", async (part) => {
  const student = await app.signIn('student');
  const path = async (group: object) => `/words/${(await stored(BURY, group)).id}/${part}`;
  await student.get(await path({ free: true })).expect(200);
  await student.get(await path({})).expect(refusal('subscription_required'));
  await student.get(await path({ free: true, status: 'draft' })).expect(refusal('not_found'));
});

describe('relatives', () => {
  const relatives = async (client, { id }) =>
    (await client.get(`/words/${id}/relatives`).expect(200)).body.roots.map(
      ({ character, words }) => [character, ...words.map(({ word }) => word)].join(' '),
    );

  test('are published words that the caller may open, own group first, each spelling once', async () => {
    await makeGroup(app, {
      free: true,
      words: sino('학생:學生 학교:學校 대학생:大學生 학년:學年'),
    });
    await makeGroup(app, { words: sino('생일:生日') });
    await makeGroup(app, { free: true, status: 'draft', words: sino('생활:生活') });
    const { words } = await makeGroup(app, { free: true, words: sino('학생:學生 학년:學年') });
    expect(await relatives(await app.signIn('student'), words[0])).toEqual([
      '學 학년 학교 대학생',
      '生',
    ]);
    expect((await relatives(teacher, words[0]))[1]).toBe('生 생일');
  });

  test('stop at six, match either form of a character, and follow an edit', async () => {
    const { words } = await makeGroup(app, {
      words: sino(
        '교실:敎室 교사:教師 교수:敎授 교육:敎育 교회:敎會 종교:宗敎 교재:敎材 불교:佛敎',
      ),
    });
    expect(await relatives(teacher, words[0])).toEqual(['敎 교사 교수 교육 교회 종교 교재', '室']);
    await change(words[1], { hanja: '' });
    expect((await relatives(teacher, words[0]))[0]).toBe('敎 교수 교육 교회 종교 교재 불교');
    expect(await relatives(teacher, words[1])).toEqual([]);
  });
});
