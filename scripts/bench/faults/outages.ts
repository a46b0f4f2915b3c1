import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '@hangil/api/platform/clock';
import { percentile, progress, whole } from '../report';
import { until } from '../rig/until';
import { auditStudy } from './books';
import { type Finding, type Site } from './site';
import { startTraffic, type Traffic } from './traffic';

/** Long enough for each process to look for jobs while the database is away. */
const OUTAGE = 12 * SECOND;
const IN_A_ROW = 50;

/** Waits for a run of successes, and returns how long that took. */
export async function recovery({ calls }: Traffic): Promise<number> {
  const [from, began] = [calls.length, performance.now()];
  await until(
    'the API to recover',
    async () =>
      calls.length > from + IN_A_ROW &&
      calls.slice(-IN_A_ROW).every(({ status }) => status === 200),
  );
  return performance.now() - began;
}

export const only503 = (check: string, { refusals }: Traffic): Finding => ({
  check: `${check}: no failure but 503`,
  seen: refusals.toString(),
  holds: refusals.areOnly(503),
});

async function underLoad(
  site: Site,
  fault: (traffic: Traffic) => Promise<Finding[]>,
): Promise<Finding[]> {
  const traffic = startTraffic(site);
  const findings = await recovery(traffic)
    .then(() => fault(traffic))
    .finally(traffic.stop);
  return [...findings, await auditStudy(site.school.database, traffic.studied)];
}

export const stepDown = (site: Site): Promise<Finding[]> =>
  underLoad(site, async (traffic) => {
    progress('Asking the primary to step down');
    await (await site.set.primary()).command({ replSetStepDown: 10 });
    await recovery(traffic);
    return [only503('The primary steps down', traffic)];
  });

export const wholeOutage = (site: Site): Promise<Finding[]> =>
  underLoad(site, async (traffic) => {
    progress('Stopping the whole database');
    const { set, servers } = site;
    const stopped = performance.now();
    await Promise.all(set.members.map((member) => member.stop('SIGTERM')));
    await delay(OUTAGE);
    const during = traffic.calls.filter(({ ended }) => ended > stopped);
    const knownAt = during.find(({ status }) => status === 503)?.ended ?? Infinity;
    const timesOf = (calls: typeof during): number[] =>
      calls.map(({ began, ended }) => ended - began);
    const inFlight = percentile(timesOf(during.filter(({ began }) => began < knownAt)), 1);
    const later = timesOf(during.filter(({ began }) => began >= knownAt));
    await set.mend();
    const recovered = await recovery(traffic);
    return [
      only503('The whole database stops', traffic),
      {
        check: 'Requests in flight are refused within 2 s',
        seen: `slowest ${whole(inFlight)} ms`,
        holds: inFlight < 2 * SECOND,
      },
      {
        check: 'Later ones are refused at once',
        seen: `p95 ${whole(percentile(later, 0.95))} ms, slowest ${whole(percentile(later, 1))} ms`,
        holds: percentile(later, 0.95) < 100 && percentile(later, 1) < SECOND,
      },
      {
        check: 'Both processes recover with no restart',
        seen: `${IN_A_ROW} successes in a row ${whole(recovered)} ms after the election`,
        holds: servers.every(({ isRunning }) => isRunning()),
      },
    ];
  });
