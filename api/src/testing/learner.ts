import { randomUUID } from 'node:crypto';
import type { TestApp } from './test-app';

/** A new student on trial. An answer is a typed word with a new id, unless `fields` say otherwise. */
export async function newLearner(app: TestApp) {
  const student = await app.signIn('student', { trial: true });
  return {
    ...student,
    answer: (word: { id: string }, given: string, fields: object = {}) =>
      student.post('/study/answers', {
        id: randomUUID(),
        itemId: word.id,
        exercise: 'type-word',
        given,
        ...fields,
      }),
    progress: async (group: { id: string }) =>
      (await student.get(`/study/groups/${group.id}/progress`).expect(200)).body,
  };
}
