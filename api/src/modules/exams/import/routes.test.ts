import sharp from 'sharp';
import { beforeAll, expect, it } from 'vitest';
import { nativeDatabase } from '../../../platform/database/database';
import { testApp } from '../../../testing/test-app';
import { Exam } from '../model';
import { paragraph, picture, run, table, wordFile } from './testing/files';

const app = testApp();
let teacher;
let paper: Buffer;

const square = (background: string) =>
  sharp({ create: { width: 400, height: 400, channels: 3, background } })
    .png()
    .toBuffer();

beforeAll(async () => {
  teacher = await app.signIn('teacher');
  paper = wordFile(
    [
      ...[
        'ĐỀ KIỂM TRA SỐ 2',
        'Thời gian làm bài: 1 giờ 15 phút',
        '※ [31~32] 보고 답하십시오. (각 2점)',
      ].map((text) => paragraph(text)),
      paragraph(picture('red') + picture('blue')),
      paragraph('31. 파란색은?'),
      table([picture('red'), picture('blue')], ['①', '②']),
      paragraph('정답: ②'),
      paragraph(run('32. 뭐?') + picture('metafile')),
      paragraph('*① 물 ② 차'),
    ],
    {
      red: await square('red'),
      blue: await square('blue'),
      metafile: Buffer.from('d7cdc69a0000', 'hex'),
    },
  );
});

const upload = (file: string | Buffer, fields = {}) =>
  teacher
    .post('/admin/imports/exam')
    .set('Accept-Language', 'en')
    .field(fields)
    .attach('file', Buffer.from(file), 'quiz.docx');
const count = (name: string, filter = {}) =>
  nativeDatabase().collection(name).countDocuments(filter);

it('previews with small pictures, and stores nothing', async () => {
  const { body } = await upload(paper, { dryRun: 'true' }).expect(200);
  expect(body).toMatchObject({ id: null, created: 1, problems: [{ line: 8, code: 'unshowable' }] });
  expect(body.rows[0].options[1].image).toMatch(/^data:image\/webp;base64,.{1,2000}$/);
  expect([await Exam.countDocuments(), await count('media.files')]).toEqual([0, 0]);
});

it('makes an audited draft that can be published at once', async () => {
  const { id, rows } = (await upload(paper).expect(200)).body;
  expect(await count('auditentries', { action: 'import', recordId: id })).toBe(1);
  expect((await Exam.findById(id))?.status).toBe('draft');
  const { body } = await teacher
    .put(`/admin/practice-exams/${id}`, { status: 'published' })
    .expect(200);
  expect(body).toMatchObject({
    name: 'ĐỀ KIỂM TRA SỐ 2',
    type: 'custom',
    duration: 75,
    maxScore: 2,
  });
  const [{ firstNumber, passages, questions }] = body.sections;
  expect([firstNumber, questions[0].passageId, questions[0].correct]).toEqual([
    31,
    passages[0].id,
    1,
  ]);

  const shown = async (url: string) =>
    sharp((await teacher.get(url.replace('/api', '')).expect(200)).body);
  expect((await (await shown(rows[0].options[1].image)).stats()).dominant.b).toBeGreaterThan(200);
  expect(
    (await (await shown(body.mediaUrls[passages[0].imageId])).metadata()).height,
  ).toBeGreaterThan(800);
});

it('says that a listening section has no sound', async () => {
  const { body } = await upload('듣기\n1.\n*① 물 ② 차', { name: 'Listening' }).expect(200);
  expect(body).toMatchObject({
    name: 'Listening',
    created: 1,
    notices: [{ line: 1, code: 'no_sound' }],
  });
});

it('offers the columns of a table that it does not understand, and takes a mapping', async () => {
  const file = 'trà,차,물,차\nnước,물,물,차';
  const { body } = await upload(file).expect(200);
  expect(body).toMatchObject({
    id: null,
    problems: [{ code: 'unknown_columns' }],
    columns: { length: 4 },
  });
  const columns = JSON.stringify(['question', 'answer', 'option', 'option']);
  expect((await upload(file, { columns })).body.rows).toMatchObject([
    { correct: 1 },
    { correct: 0 },
  ]);
});

const compound = (stream: string) =>
  Buffer.concat([Buffer.from('d0cf11e0', 'hex'), Buffer.from(stream, 'utf16le')]);

it.each([
  ['DOC files', compound('WordDocument')],
  ['HWP files', compound('FileHeader')],
  ['PDF files', '%PDF-1.7\n'],
  ['damaged', wordFile([]).subarray(0, 90)],
  ['No questions', 'Hello.'],
  ['at most 300', '뭐?{=물 ~차}\n\n'.repeat(301)],
])('refuses a file with "%s"', async (message, file) => {
  expect((await upload(file).expect(400)).body.message).toContain(message);
});
