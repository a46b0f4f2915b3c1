import { randomUUID } from 'node:crypto';
import { after, DAY } from '../platform/clock';
import { newLearner } from './learner';
import type { TestApp } from './test-app';

type Client = TestApp['anonymous'];

/** A class with its teacher, who is a new one unless given. */
export async function openClass(app: TestApp, given?: Client, fields: object = {}) {
  const teacher = given ?? (await app.signIn('teacher'));
  const { body } = await teacher
    .post('/admin/classes', { name: 'Evening A', ...fields })
    .expect(201);
  const address = `/admin/classes/${body.id}`;
  const join = (learner: Client) => learner.post('/classes/join', { code: body.code });
  const set = (kind: string, content: { id: string }, times: object = {}) =>
    teacher.post('/admin/assignments', {
      classId: body.id,
      kind,
      contentId: content.id,
      dueAt: after(app.now(), DAY),
      ...times,
    });
  return {
    ...body,
    teacher,
    address,
    join,
    set,
    assign: async (...what: Parameters<typeof set>) => (await set(...what).expect(201)).body,
    read: async () => (await teacher.get(address).expect(200)).body,
    gradebook: async (query = '') =>
      (await teacher.get(`${address}/gradebook?${query}`).expect(200)).body,
    /** Moves the clock, and signs the teacher in again, since staff have an idle limit. */
    async wait(milliseconds: number) {
      app.advance(milliseconds);
      await teacher.signInAgain();
    },
    /** A new student on trial, who has joined. */
    async pupil() {
      const learner = await newLearner(app);
      await join(learner).expect(200);
      return learner;
    },
  };
}

/** Writes a sentence with a word and sends it to a teacher. Returns the answer's id. */
export async function sendSentence(learner: Client, word: { id: string; word: string }) {
  const answer = { id: randomUUID(), itemId: word.id, exercise: 'write-sentence' };
  await learner
    .post('/study/answers', { ...answer, given: `저는 ${word.word}에 자주 가요.` })
    .expect(200);
  await learner.post(`/study/sentences/${answer.id}/comment-request`).expect(200);
  return answer.id;
}
