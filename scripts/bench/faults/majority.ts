import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '@hangil/api/platform/clock';
import { progress } from '../report';
import { clientOf } from '../rig/clients';
import { pick } from '../rig/in-turns';
import { notify, orderPlan, transferFor } from '../school/buying';
import { studyAnswer } from '../school/model-learners';
import { auditStudy } from './books';
import { only503, recovery } from './outages';
import { type Finding, Refusals, type Site } from './site';
import { startTraffic } from './traffic';

/** Returns how to send a payment, a study answer and an exam answer, the same ones each time. */
async function writesOf({ school, learners }: Site): Promise<(url: string) => Promise<number>[]> {
  const learner = pick(learners, 1);
  const api = clientOf(school.server.url, learner);
  const transfer = transferFor(await orderPlan(api));
  const studied = studyAnswer(school.group, 0, 0);
  const { id, questions } = await api('POST /practice-tests/{id}/attempts', {
    params: { id: school.examId },
  });
  const saved = {
    params: { id, questionId: pick(questions, 0).id },
    body: { value: 1, answeredAt: new Date().toISOString() },
  };
  return (url) =>
    [
      notify(url, transfer),
      clientOf(url, learner)('POST /study/answers', { body: studied }),
      clientOf(url, learner)('PUT /attempts/{id}/answers/{questionId}', saved),
    ].map((request) =>
      request.then(
        () => 200,
        (error: unknown) => new Refusals().note(error),
      ),
    );
}

/** The primary takes writes that it cannot copy, until it notices and steps down. */
export async function lostMajority(site: Site): Promise<Finding[]> {
  progress('Freezing both secondaries');
  const { set, servers, school } = site;
  const send = await writesOf(site);
  const primary = await set.primary();
  const secondaries = set.members.filter((member) => member !== primary);

  for (const member of secondaries) member.freeze(true);
  const firsts = send(servers[0].url);
  await delay(SECOND);
  // A repeat finds the first on the primary, and must not take that for safely stored.
  const repeats = send(servers[1].url);
  await delay(SECOND);
  const traffic = startTraffic(site);
  const statuses = await Promise.all([...firsts, ...repeats]);
  for (const member of secondaries) member.freeze(false);
  await set
    .mend()
    .then(() => recovery(traffic))
    .finally(traffic.stop);
  return [
    {
      check: 'Nothing is acknowledged without a majority',
      seen: `a payment, two answers, and their repeats: ${statuses.join(', ')}`,
      holds: statuses.every((status) => status === 503),
    },
    only503('The majority is lost', traffic),
    await auditStudy(school.database, traffic.studied),
  ];
}
