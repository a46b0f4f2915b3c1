import { choice } from '@hangil/shared/testing/papers';
import { publishExam, sit } from '../sitting';
import type { TestApp } from '../test-app';
import { GROUP_FORM, groupList, type Maker, paged, resource } from './sample';

const ESSAY = { kind: 'essay', text: '쓰십시오.', modelAnswer: '모범 답안', points: 10 };
const PAPER = { free: true, sections: [{ questions: [choice('고르십시오.', 0), ESSAY] }] };
const BLUEPRINT = {
  name: 'Entry test',
  sections: [{ name: 'Reading', skill: 'read', questions: 2, minutes: 5, points: 20 }],
  levels: [{ name: 'A', from: 10 }],
  target: 15,
};

const freeExam = (app: TestApp) => publishExam(app, PAPER);
const anExam: Maker = async (app) => ({ params: { id: (await freeExam(app)).id } });

/** The caller's own attempt, with the parameters that name one of its questions. */
const anAttempt =
  (state: 'open' | 'submitted', question: number, body?: Record<string, unknown>): Maker =>
  async (app, caller) => {
    const attempt = await sit(caller, await freeExam(app));
    if (state === 'submitted') await attempt.hand([1, '나의 글']);
    const { id, examId, questions, sections } = attempt;
    return {
      params: { id, examId, questionId: questions[question].id, sectionId: sections[0].id },
      body,
    };
  };

const aSatExam =
  (rest: object = {}): Maker =>
  async (app, caller) => ({
    params: { id: (await anAttempt('submitted', 0)(app, caller)).params.examId },
    ...rest,
  });

async function aReport(app: TestApp, caller: TestApp['anonymous']) {
  const { id, questionId, examId } = (await anAttempt('open', 0)(app, caller)).params;
  const { body } = await caller.put(`/attempts/${id}/reports/${questionId}`, { reason: 'key' });
  return { id: body.id, examId };
}

const someReports =
  (rest: Record<string, string>): Maker =>
  async (app, caller) => {
    const { examId } = await aReport(app, caller);
    return {
      query: { ...rest, examId, q: 'person', resolved: 'false', reason: 'key', order: 'oldest' },
    };
  };

export const SITTING_SAMPLES: Record<string, Maker> = {
  'GET /practice-tests': async (app, caller) => {
    await publishExam(app, { name: 'At school' });
    return { query: { ...(await groupList(app, caller)).query, skill: 'read' } };
  },
  'GET /practice-tests/{id}': aSatExam(),
  'POST /practice-tests/{id}/attempts': async (app, caller) => ({
    ...(await anExam(app, caller)),
    body: { mode: 'timed' },
  }),
  'GET /attempts/{id}': anAttempt('open', 0),
  'GET /attempts/{id}/state': anAttempt('open', 0),
  'PUT /attempts/{id}/answers/{questionId}': anAttempt('open', 0, {
    value: 1,
    answeredAt: '2027-03-01T03:00:00Z',
  }),
  'PUT /attempts/{id}/flags/{questionId}': anAttempt('open', 0, { flagged: true }),
  'POST /attempts/{id}/sections/{sectionId}/finish': anAttempt('open', 0),
  'POST /attempts/{id}/submit': anAttempt('open', 0),
  'PUT /attempts/{id}/self-scores/{questionId}': anAttempt('submitted', 1, { scores: [7] }),
  'PUT /attempts/{id}/reports/{questionId}': anAttempt('open', 0, {
    reason: 'typo',
    note: 'Line 2',
  }),
  'GET /study/missed-questions': async (app, caller) => {
    await anAttempt('submitted', 0)(app, caller);
    return paged(app, caller);
  },
  'POST /study/missed-questions/{id}/answer': async (app, caller) => {
    await anAttempt('submitted', 0)(app, caller);
    const { body } = await caller.get('/study/missed-questions');
    return { params: { id: body.items[0].id }, body: { value: 2 } };
  },

  'GET /admin/practice-exams/{id}/preview': anExam,
  'GET /admin/practice-exams/{id}/results': aSatExam({
    query: { format: 'csv', q: 'person', mode: 'timed', order: 'best' },
  }),
  'GET /admin/practice-exams/{id}/statistics': aSatExam({ query: { version: '1' } }),
  'GET /admin/practice-exams/{id}/regrade': anExam,
  'POST /admin/practice-exams/{id}/regrade': aSatExam({ body: { version: 1 } }),
  'GET /admin/attempts': async (app, caller) => {
    const { examId } = (await anAttempt('submitted', 0)(app, caller)).params;
    return {
      query: {
        page: '1',
        perPage: '5',
        q: 'person',
        examId,
        mode: 'timed',
        awaiting: 'true',
        order: 'best',
      },
    };
  },
  'GET /admin/attempts/{id}': anAttempt('submitted', 0),
  'PUT /admin/attempts/{id}/marks/{questionId}': anAttempt('submitted', 1, {
    points: 8,
    comment: 'Good',
  }),
  'GET /admin/question-reports': someReports({ page: '1', perPage: '5' }),
  'GET /admin/question-reports/export': someReports({ format: 'csv' }),
  'PUT /admin/question-reports/{id}': async (app, caller) => ({
    params: await aReport(app, caller),
    body: { resolved: true },
  }),

  ...resource('practice-exams', freeExam, () => ({
    body: { ...GROUP_FORM, ...PAPER, type: 'custom', duration: 20, classOnly: false },
  })),
  ...resource(
    'exam-blueprints',
    async (app) =>
      (await (await app.signIn('teacher')).post('/admin/exam-blueprints', BLUEPRINT)).body,
    () => ({ body: BLUEPRINT }),
  ),
};
