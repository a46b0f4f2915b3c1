import { once } from 'node:events';
import { IncomingMessage, request } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '@hangil/api/platform/clock';
import { progress, whole } from '../report';
import { headersOf, type Visitor } from '../rig/clients';
import { inTurns } from '../rig/in-turns';
import { studyAnswer } from '../school/model-learners';
import { auditStudy } from './books';
import type { Finding, Site } from './site';
import { startTraffic } from './traffic';

const HELD = 20;

/** Resolves once the server has the request's head. Returns how to send its body and get the status. */
async function holdAnswer(
  url: string,
  visitor: Visitor,
  body: object,
): Promise<() => Promise<number>> {
  const headers = {
    ...headersOf(visitor),
    'Content-Type': 'application/json',
    Expect: '100-continue',
  };
  const sent = request(`${url}/api/study/answers`, { method: 'POST', headers });
  const status = once(sent, 'response').then(
    ([response]: unknown[]) =>
      (response instanceof IncomingMessage && response.resume().statusCode) || 0,
    () => 0,
  );
  await once(sent, 'continue');
  return () => {
    sent.end(JSON.stringify(body));
    return status;
  };
}

export async function shutdown(site: Site): Promise<Finding[]> {
  progress('Sending SIGTERM under load');
  const { school, servers, learners } = site;
  const [, leaving] = servers;
  const traffic = startTraffic(site);
  await delay(SECOND);
  const held = await inTurns(learners.slice(0, HELD), HELD, async (learner, at) => {
    const body = studyAnswer(school.group, at, at);
    return { id: body.id, finish: await holdAnswer(leaving.url, learner, body) };
  });

  const began = performance.now();
  const exit = leaving.stop('SIGTERM');
  await delay(SECOND);
  const statuses = await Promise.all(held.map(({ finish }) => finish()));
  const [status, took] = [await exit, performance.now() - began];
  await traffic.stop();
  const finished = statuses.filter((one) => one === 200).length;
  return [
    {
      check: 'SIGTERM lets requests in flight finish',
      seen: `${finished} of ${held.length}, held for a second; exit status ${status} after ${whole(took)} ms`,
      // With no answer are those that found the port closed.
      holds:
        finished === held.length &&
        status === 0 &&
        took < 5 * SECOND &&
        traffic.refusals.areOnly(0),
    },
    await auditStudy(school.database, [...traffic.studied, ...held.map(({ id }) => id)]),
  ];
}
