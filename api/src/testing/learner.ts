import { randomUUID } from 'node:crypto';
import type { TestApp } from './test-app';

/** A new student on trial. An answer is a typed word with a new id, unless `fields` say otherwise. */
export async function newLearner(app: TestApp) {
  const student = await app.signIn('student', { trial: true });
  const read = async (path: string) => (await student.get(path).expect(200)).body;
  const answer = (item: { id: string }, given: string, fields: object = {}) =>
    student.post('/study/answers', {
      id: randomUUID(),
      itemId: item.id,
      exercise: 'type-word',
      given,
      ...fields,
    });
  return {
    ...student,
    answer,
    rate: (item: { id: string }, rating = 'good', fields: object = {}) =>
      answer(item, rating, { exercise: 'flashcard', ...fields }).expect(200),
    today: () => read('/study/today?perPage=100'),
    plan: () => read('/study/plan'),
    progress: (group: { id: string }) => read(`/study/groups/${group.id}/progress`),
  };
}
