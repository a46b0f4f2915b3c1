import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '@hangil/api/platform/clock';
import type { Client } from '@hangil/shared/http/client';
import { numbers, pick } from '../rig/in-turns';
import { keyOf } from '../school/content';
import type { Learner } from '../school/model-learners';

/** Everyone starts within this time, answers this often, and submits within it. */
export const STEP = 10 * SECOND;

export const STAGES = ['start', 'save', 'submit'] as const;
type Stage = (typeof STAGES)[number];

/** Gets one of a learner's requests to a server. */
export type Deliver = <Answer>(
  learner: Learner,
  call: (api: Client) => Promise<Answer>,
) => Promise<Answer>;

/** What the server told one learner that it had done. */
interface Acknowledged {
  attemptId: string;
  answers: Map<string, number>;
  /** How many of those are right, each for one point. */
  right: number;
  score?: number;
}

export interface Sitting {
  /** In milliseconds from when each request was due, whenever it was in fact sent. */
  times: Record<Stage, number[]>;
  failures: { stage: Stage; error: unknown }[];
  acknowledged: Acknowledged[];
}

/** Open-loop: a slow answer delays no later save, so a slow server gets no rest from it. */
export async function sitExam(
  examId: string,
  learners: Learner[],
  seconds: number,
  deliver: Deliver,
): Promise<Sitting> {
  const sitting: Sitting = {
    times: { start: [], save: [], submit: [] },
    failures: [],
    acknowledged: [],
  };
  const saves = Math.ceil((seconds * SECOND) / STEP);

  async function timed(stage: Stage, due: number, work: () => Promise<void>): Promise<void> {
    await delay(Math.max(0, due - performance.now()));
    try {
      await work();
      sitting.times[stage].push(performance.now() - due);
    } catch (error) {
      sitting.failures.push({ stage, error });
    }
  }

  async function sit(learner: Learner, seat: number, startsAt: number): Promise<void> {
    const own: Acknowledged = { attemptId: '', answers: new Map(), right: 0 };
    let questionIds: string[] = [];
    await timed('start', startsAt, async () => {
      const attempt = await deliver(learner, (api) =>
        api('POST /practice-tests/{id}/attempts', { params: { id: examId } }),
      );
      own.attemptId = attempt.id;
      questionIds = attempt.questions.map(({ id }) => id);
    });
    if (!own.attemptId) return;
    sitting.acknowledged.push(own);
    const id = own.attemptId;

    async function save(at: number): Promise<void> {
      const [questionId, right] = [pick(questionIds, at), (seat + at) % 3 > 0];
      const body = { value: keyOf(right ? at : at + 1), answeredAt: new Date().toISOString() };
      await deliver(learner, (api) =>
        api('PUT /attempts/{id}/answers/{questionId}', { params: { id, questionId }, body }),
      );
      own.answers.set(questionId, body.value);
      own.right += Number(right);
    }
    // As in the browser, submitting waits for the answers that are still on their way.
    await Promise.all(
      numbers(Math.min(saves, questionIds.length)).map((at) =>
        timed('save', startsAt + (at + 1) * STEP, () => save(at)),
      ),
    );
    await timed('submit', startsAt + (saves + 1) * STEP, async () => {
      own.score = (
        await deliver(learner, (api) => api('POST /attempts/{id}/submit', { params: { id } }))
      ).score;
    });
  }

  const opensAt = performance.now() + SECOND / 2;
  await Promise.all(
    learners.map((learner, seat) => sit(learner, seat, opensAt + (seat / learners.length) * STEP)),
  );
  return sitting;
}
