import { beforeAll, expect, test } from 'vitest';
import { MINUTE } from '../../../platform/clock';
import { exportedRows } from '../../../testing/exports';
import { publishExam, quiz, sit } from '../../../testing/sitting';
import { testApp } from '../../../testing/test-app';

const app = testApp();

const REPORTS = [
  ['Mùa xuân', 'key', 'Đáp án sai', [0, 1]],
  ['Mùa xuân', 'typo', '=오타', [0, 0]],
  ['Autumn', 'key', 'Both fit', [1, 1]],
] as const;

let teacher: Awaited<ReturnType<typeof app.signIn>>;
const [exams, emails] = [{}, []];
beforeAll(async () => {
  teacher = await app.signIn('teacher');
  for (const [name, reason, note, answers] of REPORTS) {
    exams[name] ??= await publishExam(app, { ...quiz([1, 1]), name, free: true });
    const learner = await app.signIn('student');
    const { address, questions, hand } = await sit(learner, exams[name]);
    await learner.put(`${address}/reports/${questions[1].id}`, { reason, note }).expect(200);
    await hand([...answers]);
    emails.push(learner.email);
    app.advance(MINUTE);
  }
});

test.each([
  [{}, ['Both fit', '=오타', 'Đáp án sai']],
  [{ q: 'dap an' }, ['Đáp án sai']],
  [{ q: 'mua xuan', order: 'oldest' }, ['Đáp án sai', '=오타']],
  [{ reason: 'key' }, ['Both fit', 'Đáp án sai']],
])('the reports and their export agree on %j', async (query, notes) => {
  const { body } = await teacher.get('/admin/question-reports').query({ ...query, perPage: 1 });
  expect([body.total, body.items[0].note]).toEqual([notes.length, notes[0]]);
  const rows = await exportedRows(teacher, '/admin/question-reports/export', query);
  expect(rows.map(({ Note }) => Note)).toEqual(notes);
});

test("a report is found by its learner, and exported in the caller's language", async () => {
  expect(
    await exportedRows(teacher, '/admin/question-reports/export', { q: emails[1] }, 'ko'),
  ).toMatchObject([{ 일시: '2027-03-01 10:01', 시험: 'Mùa xuân', '문항 번호': '2', 사유: '오타' }]);
});

test("an exam's results are exported as its list is narrowed and sorted", async () => {
  const path = `/admin/practice-exams/${exams['Mùa xuân'].id}/results`;
  const learners = async (query: object) =>
    (await exportedRows(teacher, path, query)).map(({ Email }) => Email);
  expect(await learners({ order: 'best' })).toEqual([emails[1], emails[0]]);
  expect(await learners({ q: emails[0] })).toEqual([emails[0]]);
  expect(await learners({ mode: 'practice' })).toEqual([]);
});
