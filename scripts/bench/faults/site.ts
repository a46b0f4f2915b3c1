import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '@hangil/api/platform/clock';
import { RequestError } from '@hangil/shared/http/request-error';
import { pick } from '../rig/in-turns';
import type { ServerProcess } from '../rig/server-process';
import type { Learner } from '../school/model-learners';
import type { School } from '../school/school';
import type { ReplicaSet } from './replica-set';

export interface Site {
  school: School;
  set: ReplicaSet;
  /** The first is the school's own, and is never killed. */
  servers: [ServerProcess, ServerProcess];
  learners: Learner[];
}

export interface Finding {
  check: string;
  seen: string;
  holds: boolean;
}

/** The exam screen's waits between tries. */
const WAITS = { first: SECOND, longest: 4 * SECOND };
const PATIENCE = 180 * SECOND;

let turn = 0;

/** As a load balancer picks: in turn, among the processes that are up. */
export const nextUrl = ({ servers }: Site): string =>
  pick(
    servers.filter(({ isRunning }) => isRunning()),
    (turn += 1),
  ).url;

/** Counts of failed tries by status, where 0 is no answer. */
export class Refusals extends Map<number, number> {
  /** Returns the status. Whatever is not a request's failure is thrown on. */
  note(error: unknown): number {
    if (!(error instanceof RequestError)) throw error;
    this.set(error.status, (this.get(error.status) ?? 0) + 1);
    return error.status;
  }

  areOnly(...statuses: number[]): boolean {
    return [...this.keys()].every((status) => statuses.includes(status));
  }

  override toString(): string {
    return (
      [...this].map(([status, count]) => `${count} × ${status || 'no answer'}`).join(', ') || 'none'
    );
  }
}

/** Sends again after each failure that may pass, as the browser and a bank's feed do. */
export async function persist<Answer>(
  site: Site,
  refusals: Refusals,
  send: (url: string) => Promise<Answer>,
  first = nextUrl(site),
): Promise<Answer> {
  const deadline = performance.now() + PATIENCE;
  for (let wait = WAITS.first; ; wait = Math.min(wait * 2, WAITS.longest)) {
    try {
      return await send(wait === WAITS.first ? first : nextUrl(site));
    } catch (error) {
      refusals.note(error);
      if (!(error instanceof RequestError && error.transient) || performance.now() > deadline)
        throw error;
      await delay(wait);
    }
  }
}
