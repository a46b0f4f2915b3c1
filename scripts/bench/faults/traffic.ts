import { setTimeout as delay } from 'node:timers/promises';
import type { Client } from '@hangil/shared/http/client';
import { clientOf } from '../rig/clients';
import { numbers, pick } from '../rig/in-turns';
import { studyAnswer } from '../school/model-learners';
import { nextUrl, Refusals, type Site } from './site';

const CALLERS = 12;
const PAUSE_MS = 40;

interface Call {
  began: number;
  ended: number;
  /** 200 for any success, and 0 for no answer. */
  status: number;
}

export interface Traffic {
  calls: Call[];
  refusals: Refusals;
  /** The ids of the study answers that were acknowledged. */
  studied: string[];
  stop: () => Promise<void>;
}

/** Steady reads, single writes and transactions, none of which is tried again. */
export function startTraffic(site: Site): Traffic {
  const [calls, studied, refusals] = [new Array<Call>(), new Array<string>(), new Refusals()];
  const kinds: ((api: Client, turn: number) => Promise<unknown>)[] = [
    (api) => api('GET /home'),
    (api) => api('GET /progress'),
    (api, turn) => api('PUT /study/preferences', { body: { dailyGoal: 20 + (turn % 7) } }),
    async (api, turn) => {
      const body = studyAnswer(site.school.group, turn, turn);
      await api('POST /study/answers', { body });
      studied.push(body.id);
    },
  ];
  const state = { turn: 0, stopped: false };
  async function keepCalling(caller: number): Promise<void> {
    while (!state.stopped) {
      const [turn, began] = [(state.turn += 1), performance.now()];
      const api = clientOf(nextUrl(site), pick(site.learners, turn));
      const status = await pick(kinds, caller)(api, turn).then(
        () => 200,
        (error: unknown) => refusals.note(error),
      );
      calls.push({ began, ended: performance.now(), status });
      await delay(PAUSE_MS);
    }
  }
  const callers = Promise.all(numbers(CALLERS).map(keepCalling));
  async function stop(): Promise<void> {
    state.stopped = true;
    await callers;
  }
  return { calls, refusals, studied, stop };
}
