import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '@hangil/api/platform/clock';
import { auditSitting, spreadOf } from '../hall/audit';
import { sitExam, STAGES, STEP } from '../hall/sitting';
import { printTable, progress, whole } from '../report';
import { clientOf } from '../rig/clients';
import { inTurns } from '../rig/in-turns';
import { notify, orderPlan, transferFor } from '../school/buying';
import { type Learner, studyAnswer } from '../school/model-learners';
import { auditPayments, auditStudy } from './books';
import { type Finding, nextUrl, persist, Refusals, type Site } from './site';

/** One learner in this many also pays for a plan during the exam. */
const BUYERS = 10;

/** Answers sent to the doomed process at once, so that it dies in the middle of a transaction. */
const BURST = 40;

type Study = (learner: Learner, at: number, first?: string) => Promise<void>;

async function strike(
  { servers: [, doomed], set, learners }: Site,
  length: number,
  study: Study,
): Promise<void> {
  const [primary] = await Promise.all([set.primary(), delay(length / 3)]);
  progress('Killing an API process');
  const burst = learners
    .slice(-BURST)
    .map((learner, at) => delay(at * 3).then(() => study(learner, at, doomed.url)));
  await Promise.race(burst);
  await delay(BURST);
  await doomed.stop('SIGKILL');
  await delay(length / 3);
  const { transactions } = await primary.command({ serverStatus: 1 });
  progress(`Killing the primary, where open transactions number ${transactions.currentOpen}`);
  await Promise.all([primary.stop('SIGKILL'), ...burst]);
}

/** The hall, with payments and study beside it, while one API process and then the primary die. */
export async function crashes(site: Site, seconds: number): Promise<Finding[]> {
  const { school, learners } = site;
  const { database, examId, group } = school;
  const buyers = learners.filter((_, at) => at % BUYERS === 0);
  const orders = await inTurns(buyers, 4, (buyer) => orderPlan(clientOf(nextUrl(site), buyer)));
  const refusals = new Refusals();
  const length = seconds * SECOND + 2 * STEP;

  /** Does `work` for each, evenly over the exam, and returns how long each took. */
  const meanwhile = <Item>(
    items: Item[],
    work: (item: Item, at: number) => Promise<unknown>,
  ): Promise<number[]> =>
    inTurns(items, items.length, async (item, at) => {
      await delay((at / items.length) * length);
      const began = performance.now();
      await work(item, at);
      return performance.now() - began;
    });
  const studied: string[] = [];
  const study: Study = async (learner, at, first) => {
    const body = studyAnswer(group, at, at);
    await persist(
      site,
      refusals,
      (url) => clientOf(url, learner)('POST /study/answers', { body }),
      first,
    );
    studied.push(body.id);
  };

  progress(`Answering for ${seconds} seconds`);
  const [sitting, paying, studying] = await Promise.all([
    sitExam(examId, learners, seconds, (learner, call) =>
      persist(site, refusals, (url) => call(clientOf(url, learner))),
    ),
    meanwhile(orders, (order) => {
      const transfer = transferFor(order);
      // Twice at once, as a feed may, and so to both processes while there are two.
      return Promise.all([1, 2].map(() => persist(site, refusals, (url) => notify(url, transfer))));
    }),
    meanwhile(learners, study),
    strike(site, length, study),
  ]);
  printTable(
    ['Until acknowledged', 'Count', 'Median ms', 'p95 ms', 'Slowest ms'],
    [
      ...STAGES.map((stage) => [stage, ...spreadOf(sitting.times[stage])]),
      ['payment', ...spreadOf(paying)],
      ['study answer', ...spreadOf(studying)],
    ],
  );

  const { answers, lost, misscored, extraAttempts } = await auditSitting(database, examId, sitting);
  return [
    {
      check: 'Every request gets through, and none gets a 500',
      seen: `${sitting.failures.length} given up; tried again after ${refusals.toString()}`,
      holds: sitting.failures.length === 0 && refusals.areOnly(0, 503),
    },
    {
      check: 'Each acknowledged exam answer counts once',
      seen: `of ${whole(answers)}, ${lost} lost; ${misscored} wrong scores, ${extraAttempts} extra attempts`,
      holds: answers > 0 && lost + misscored + extraAttempts === 0,
    },
    await auditPayments(database, orders),
    await auditStudy(database, studied),
  ];
}
