import { randomUUID } from 'node:crypto';
import { after, DAY, SECOND } from '@hangil/api/platform/clock';
import type { Client } from '@hangil/shared/http/client';
import type { AnswerInput } from '@hangil/shared/study/contract';
import { generatePassword } from '@hangil/shared/users/password';
import { addressOf, clientOf, type Visitor } from '../rig/clients';
import { inTurns, numbers, pick } from '../rig/in-turns';
import { notify, orderPlan, transferFor } from './buying';
import type { Group } from './content';
import type { School } from './school';

export interface Learner extends Visitor {
  id: string;
  token: string;
}

/** What a model learner does, beyond buying a plan and studying. */
export type Life = (api: Client, at: number) => Promise<void>;

export const PASSWORD = generatePassword();

const MODELS = 10;
const DAYS_STUDIED = 4;

/** A typed word. One in five is wrong. */
export function studyAnswer({ words }: Group, at: number, turn: number): AnswerInput {
  const { id: itemId, word } = pick(words, at);
  return { id: randomUUID(), itemId, exercise: 'type-word', given: turn % 5 === 4 ? '모름' : word };
}

/** Spread over the last few days. Each day goes back over half of the day before. */
async function study(api: Client, group: Group, answers: number): Promise<void> {
  const perDay = Math.ceil(answers / DAYS_STUDIED);
  for (const turn of numbers(answers)) {
    const [day, step] = [Math.floor(turn / perDay), turn % perDay];
    const time = after(new Date(), (day + 1 - DAYS_STUDIED) * DAY - (perDay - step) * 8 * SECOND);
    const answer = studyAnswer(group, day * Math.ceil(perDay / 2) + step, turn);
    await api('POST /study/answers', { body: { ...answer, answeredAt: time.toISOString() } });
  }
}

async function speakUp({ save }: School, api: Client, { id }: Learner): Promise<void> {
  const body = 'Mình hay nhầm 은/는 với 이/가 khi viết câu. Mọi người phân biệt thế nào? '.repeat(
    4,
  );
  await api('POST /posts', { body: { title: 'Khi nào dùng 은/는?', body } });
  await api('PUT /review', { body: { rating: 5, body: 'A review that is only for measuring.' } });
  await save(`reviews/${id}`, { status: 'approved' });
}

/** Ten learners whose every row the product itself wrote. One of them posts and writes a review. */
export function addModelLearners(school: School, answers: number, life?: Life): Promise<Learner[]> {
  const { url } = school.server;
  return inTurns(numbers(MODELS), 1, async (at) => {
    const credentials = { email: `model-${at}@example.com`, password: PASSWORD };
    const id = await school.save('users', {
      ...credentials,
      fullName: 'Sample learner',
      role: 'student',
    });
    const address = addressOf(at + 1);
    const { token } = await clientOf(url, { address })('POST /auth/login', { body: credentials });
    const learner = { id, token, address };
    const api = clientOf(url, learner);
    await notify(url, transferFor(await orderPlan(api)));
    await study(api, school.group, answers);
    if (at === 0) await speakUp(school, api, learner);
    await life?.(api, at);
    return learner;
  });
}
