import { randomUUID } from 'node:crypto';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@hangil/shared/vocabulary/import';
import { beforeAll, describe, expect, it } from 'vitest';
import { swollenWorkbook } from '../../../platform/sheets/testing/workbooks';
import { makeGroup } from '../../../testing/factories';
import { testApp } from '../../../testing/test-app';
import { Group, Word } from '../model';
import { upload } from './testing/lists';

const app = testApp();
let teacher;
beforeAll(async () => {
  teacher = await app.signIn('teacher');
});

const groupOf = async (id: string) =>
  (await teacher.get(`/vocabulary-groups/${id}`).expect(200)).body;
const totals = async () => [await Group.countDocuments(), await Word.countDocuments()];
const manyRows = (count: number) =>
  Array.from({ length: count }, (_, at) => `단어${at},nghĩa ${at}`).join('\n');

describe('importing', () => {
  it('previews without saving, in the language of the reader', async () => {
    const before = await totals();
    const { body } = await upload(teacher, 'Từ,Nghĩa\n산,núi\n강,', { dryRun: 'true' })
      .set('Accept-Language', 'en')
      .expect(200);
    expect(body).toMatchObject({
      rows: [{ line: 2, word: '산', meanings: { vi: 'núi' }, partOfSpeech: 'other' }],
      problems: [{ line: 3, code: 'missing_meaning', message: '“강” has no meaning.' }],
      columns: [
        { header: 'Từ', role: 'word', samples: ['산'] },
        { header: 'Nghĩa', role: 'meaning.vi', samples: ['núi'] },
      ],
      groups: [{ id: null, name: 'Nature', words: 1 }],
      created: 1,
    });
    expect(await totals()).toEqual(before);
  });

  it('puts the good rows into a draft named after the file, by the columns chosen', async () => {
    const columns = JSON.stringify(['word', 'ignore', 'meaning.en']);
    const { body } = await upload(teacher, '산,núi,$hill\n강,sông,\n길,đường,road', {
      name: 'Từ mới 자연.csv',
      columns,
    }).expect(200);
    expect(body).toMatchObject({ created: 2, problems: [{ line: 2 }] });
    const { id } = body.groups[0];
    expect(await Group.findById(id).lean()).toMatchObject({
      name: 'Từ mới 자연',
      status: 'draft',
      itemCount: 2,
    });
    expect((await groupOf(id)).words.map(({ meanings }) => meanings)).toEqual([
      { en: '$hill' },
      { en: 'road' },
    ]);
    const found = await teacher
      .get('/admin/words')
      .query({ filter: JSON.stringify({ q: 'road' }) });
    expect(found.body).toMatchObject([{ word: '길' }]);
  });

  it("updates in place, and keeps learners' progress", async () => {
    const group = await makeGroup(app, { free: true });
    const [school, friend, eat] = group.words;
    const learner = await app.signIn('student');
    await learner
      .post('/study/answers', {
        id: randomUUID(),
        itemId: school.id,
        exercise: 'type-word',
        given: '학교',
      })
      .expect(200);
    const progress = async () =>
      (await learner.get(`/study/groups/${group.id}/progress`).expect(200)).body.cards;
    const before = await progress();
    expect(before).toMatchObject([{ itemId: school.id, known: true }]);

    const { body } = await upload(teacher, '산,núi\n친구,bạn\n학교,nhà trường', {
      groupId: group.id,
    }).expect(200);
    expect(body).toMatchObject({ created: 1, updated: 1, unchanged: 1 });
    expect((await groupOf(group.id)).words).toMatchObject([
      { id: school.id, meanings: { vi: 'nhà trường', en: 'school' }, partOfSpeech: 'noun' },
      { id: friend.id },
      { id: eat.id },
      { word: '산' },
    ]);
    expect(await progress()).toEqual(before);
  });

  it('makes a group of each lesson, once even when sent twice together', async () => {
    const send = () =>
      upload(teacher, 'Bài,Từ,Nghĩa\nBài 1,산,núi\nBài 1,강,sông\nBài 2,산,núi', {
        groupName: 'Sơ cấp',
        splitLessons: 'true',
      }).expect(200);
    const [one, two] = (await Promise.all([send(), send()])).map(({ body }) => body);
    expect(one.groups).toMatchObject([
      { name: 'Sơ cấp – Bài 1', words: 2 },
      { name: 'Sơ cấp – Bài 2', words: 1 },
    ]);
    expect(two.groups).toEqual(one.groups);
    expect([one.created + two.created, one.unchanged + two.unchanged]).toEqual([3, 3]);
  });

  it('takes the largest list allowed, in its order', async () => {
    const { body } = await upload(teacher, `word,meaning\n${manyRows(MAX_IMPORT_ROWS)}`, {
      name: 'Large.csv',
    }).expect(200);
    const words = await Word.find({ groupId: body.groups[0].id })
      .sort({ position: 1 })
      .select('word')
      .lean();
    expect(words.map(({ word }) => word).join()).toBe(
      manyRows(MAX_IMPORT_ROWS)
        .match(/단어\d+/g)
        .join(),
    );
  });
});

describe('refusing', () => {
  const lessons = () => `Từ,Nghĩa,Bài\n${manyRows(201).replace(/\d+$/gm, '$&,$&')}`;

  it.each([
    ['file_too_large', 413, () => Buffer.alloc(MAX_IMPORT_BYTES + 1, 'a'), {}],
    ['too_many_rows', 413, () => manyRows(MAX_IMPORT_ROWS + 1), {}],
    ['archive_too_large', 413, swollenWorkbook, {}],
    ['too_many_lessons', 400, lessons, { splitLessons: 'true' }],
    ['validation_failed', 400, () => '산,núi', { groupId: 'a'.repeat(24) }],
    ['validation_failed', 400, () => '산,núi', { columns: '["word","colour"]' }],
  ])('with %s saves nothing', async (code, status, file, fields) => {
    const before = await totals();
    const { body } = await upload(teacher, file(), fields).expect(status);
    expect(body).toMatchObject({ success: false, code });
    expect(body.message).not.toContain('{{');
    expect(await totals()).toEqual(before);
  });
});

describe('exporting', () => {
  it.each(['xlsx', 'csv'])(
    'gives %s that goes back to its group under any name',
    async (format) => {
      const words = [
        { word: '-아요', meanings: { vi: '=1+1', en: 'phở' }, example: '<b>가요</b>\n"네"' },
      ];
      const { id } = await makeGroup(app, { name: 'Đuôi "câu" 1/2', words });
      const { body: file, headers } = await teacher
        .get(`/admin/vocabulary-groups/${id}/export?format=${format}`)
        .responseType('blob')
        .expect(200);
      expect(decodeURIComponent(headers['content-disposition'])).toContain(
        `Đuôi câu 1 2.${format}`,
      );

      const { body } = await upload(teacher, file, { name: 'Copy' }).expect(200);
      expect(body).toMatchObject({ rows: words, unchanged: 1, problems: [], groups: [{ id }] });
    },
  );

  it('does not find a group that is gone', async () => {
    await teacher.get(`/admin/vocabulary-groups/${'a'.repeat(24)}/export`).expect(404);
  });
});
