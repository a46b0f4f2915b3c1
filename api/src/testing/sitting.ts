import { choice, EXAM } from '@hangil/shared/testing/papers';
import type { TestApp } from './test-app';

type Client = TestApp['anonymous'];

/** That of `EXAM`, published, unless `fields` say otherwise. */
export async function publishExam(app: TestApp, fields: object = {}) {
  const teacher = await app.signIn('teacher');
  return (await teacher.post('/admin/practice-exams', { ...EXAM, ...fields }).expect(201)).body;
}

/** One section with no time of its own, whose keys are all the first option. */
export const quiz = (points: number[]) => ({
  sections: [
    { questions: points.map((one, at) => choice(`Question ${at + 1}`, 0, { points: one })) },
  ],
});

/** Starts or resumes an attempt. Its questions are named by their place. */
export async function sit(client: Client, exam: { id: string }, mode?: string) {
  const { body: attempt } = await client
    .post(`/practice-tests/${exam.id}/attempts`, { mode })
    .expect(200);
  const address = `/attempts/${attempt.id}`;
  const save = (at: number, value: unknown, answeredAt?: Date) =>
    client.put(`${address}/answers/${attempt.questions[at].id}`, { value, answeredAt });
  const submit = async () => (await client.post(`${address}/submit`).expect(200)).body;
  return {
    ...attempt,
    address,
    save,
    submit,
    read: async () => (await client.get(address).expect(200)).body,
    /** Gives these answers, leaving out those that are null, and submits. */
    async hand(values: unknown[]) {
      for (const [at, value] of values.entries())
        if (value !== null) await save(at, value).expect(200);
      return submit();
    },
  };
}
