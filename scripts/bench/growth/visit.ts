import { randomUUID } from 'node:crypto';
import type { Client } from '@hangil/shared/http/client';
import { FEEDS } from '@hangil/shared/sidewalk/constants';
import { pick } from '../rig/in-turns';
import { orderPlan } from '../school/buying';
import { PASSWORD, studyAnswer } from '../school/model-learners';
import type { GrownSchool } from './grown-school';

type Errand = (api: Client, school: GrownSchool) => Promise<void>;

const PLAIN_READS = [
  'GET /home',
  'GET /system-settings',
  'GET /payment-methods',
  'GET /topics',
  'GET /vocabulary-groups',
  'GET /practice-tests',
  'GET /study/today',
  'GET /study/plan',
  'GET /study/mistakes',
  'GET /study/sentences',
  'GET /progress',
  'GET /progress/activities',
  'GET /progress/tests',
  'GET /subscription',
  'GET /orders',
  'GET /notifications',
  'GET /profile',
  'GET /profile/export',
  'GET /review',
] as const;

const first = ({ items }: { items: { id: string }[] }): { params: { id: string } } => ({
  params: { id: pick(items, 0).id },
});

const browse: Errand = async (api) => {
  for (const key of PLAIN_READS) await api(key);
  await api('GET /legal-pages/{page}', { params: { page: 'privacy' } });
  const grammar = first(await api('GET /grammar-groups', { query: { language: 'ko' } }));
  await api('GET /grammar-groups/{id}/summary', grammar);
  await api('GET /grammar-groups/{id}', grammar);
  const course = await api(
    'GET /courses/{id}',
    first(await api('GET /courses', { query: { language: 'ko' } })),
  );
  const lessons = course.units
    .flatMap(({ steps }) => steps)
    .filter(({ kind }) => kind === 'lesson');
  const lesson = { id: course.id, lessonId: pick(lessons, 0).id };
  await api('GET /courses/{id}/lessons/{lessonId}', { params: lesson });
  await api('PUT /courses/{id}/lessons/{lessonId}/completion', { params: lesson });
};

const study: Errand = async (api, { group }) => {
  const [params, word] = [{ id: group.id }, pick(group.words, 2)];
  await api('GET /vocabulary-groups/{id}/summary', { params });
  const { words } = await api('GET /vocabulary-groups/{id}', { params });
  const verbs = words.filter(({ partOfSpeech }) => partOfSpeech === 'verb');
  await api('GET /study/groups/{id}/progress', { params });
  await api('GET /words/{id}/forms', { params: { id: pick(verbs, 0).id } });
  await api('GET /words/{id}/relatives', { params: { id: word.id } });
  await api('POST /study/answers', { body: studyAnswer(group, 1, 0) });
  await api('PUT /study/preferences', { body: { dailyGoal: 30 } });
  const id = randomUUID();
  const given = `저는 ${word.word}에 자주 가요.`;
  await api('POST /study/answers', {
    body: { id, itemId: word.id, exercise: 'write-sentence', given },
  });
  await api('POST /study/sentences/{id}/comment-request', { params: { id } });
  await api('DELETE /study/sentences/{id}/comment-request', { params: { id } });
};

const sit: Errand = async (api, { examId }) => {
  await api('GET /practice-tests/{id}', { params: { id: examId } });
  const { id, questions } = await api('POST /practice-tests/{id}/attempts', {
    params: { id: examId },
  });
  const params = { id, questionId: pick(questions, 0).id };
  await api('PUT /attempts/{id}/answers/{questionId}', { params, body: { value: 1 } });
  await api('PUT /attempts/{id}/flags/{questionId}', { params, body: { flagged: true } });
  await api('GET /attempts/{id}/state', { params: { id } });
  await api('POST /attempts/{id}/submit', { params: { id } });
  await api('GET /attempts/{id}', { params: { id } });
  await api('PUT /attempts/{id}/reports/{questionId}', { params, body: { reason: 'other' } });
  const missed = first(await api('GET /study/missed-questions'));
  await api('POST /study/missed-questions/{id}/answer', { ...missed, body: { value: 0 } });
};

const talk: Errand = async (api) => {
  for (const feed of FEEDS) await api('GET /posts', { query: { feed } });
  const params = {
    id: (await api('POST /posts', { body: { title: 'Hỏi về 에서', body: 'Khi nào dùng 에서?' } }))
      .id,
  };
  await api('PUT /posts/{id}', { params, body: { body: 'Khi nào dùng 에서 thay cho 에?' } });
  await api('GET /posts/{id}', { params });
  await api('PUT /posts/{id}/like', { params, body: { liked: true } });
  const comment = {
    id: (await api('POST /posts/{id}/comments', { params, body: { body: 'Nơi chốn.' } })).id,
  };
  await api('GET /posts/{id}/comments', { params });
  await api('PUT /comments/{id}', { params: comment, body: { body: 'Nơi diễn ra hành động.' } });
  await api('PUT /comments/{id}/like', { params: comment, body: { liked: true } });
  await api('DELETE /comments/{id}', { params: comment });
  await api('DELETE /posts/{id}', { params });
  await api('POST /notifications/read', { body: {} });
  await api('PUT /review', { body: { rating: 4, body: 'A review that is only for measuring.' } });
  await api('DELETE /review');
};

const attend: Errand = async (api, { classCode: code }) => {
  await api('GET /classes/codes/{code}', { params: { code } });
  await api('POST /classes/join', { body: { code } });
  await api('GET /study/assignments');
  await api('DELETE /classes/{id}/membership', first(await api('GET /classes')));
};

const manage: Errand = async (api) => {
  const params = { id: (await orderPlan(api)).id };
  await api('GET /orders/{id}', { params });
  await api('POST /orders/{id}/check', { params });
  await api('POST /orders/{id}/cancel', { params });
  await api('POST /subscription/quote', { body: { languages: ['ko', 'en'] } });
  await api('PUT /subscription/cancellation', { body: { cancelled: true } });
  await api('PUT /profile', { body: { bio: 'Đang ôn TOPIK.' } });
  const { email } = await api('GET /auth/user-info');
  await api('POST /auth/login', { body: { email, password: PASSWORD } });
  await api('POST /auth/forgot-password', { body: { email } });
  await api('POST /profile/deletion', { body: { password: PASSWORD } });
};

/** Nearly all that a learner can do, down to deleting their account. */
export async function visit(api: Client, school: GrownSchool): Promise<void> {
  for (const errand of [browse, study, sit, talk, attend, manage]) await errand(api, school);
}
