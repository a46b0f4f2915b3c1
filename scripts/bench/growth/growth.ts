import { OperatorError } from '@hangil/api/platform/operator-error';
import type { Client } from '@hangil/shared/http/client';
import { JOB_NAMES } from '@hangil/shared/jobs/constants';
import type { Part } from '../options';
import { median, printTable, progress, verdict, whole } from '../report';
import { inTurns, numbers } from '../rig/in-turns';
import { profiled } from '../rig/profile';
import { runJob } from '../school/jobs';
import { type GrownSchool, growSchool } from './grown-school';
import { timing } from './observe';
import { compareRequests, FEWEST_LEARNERS } from './requests';

const GROWTH = 10;
const DASHBOARD_MS = 1000;
const MEMORY_MB = 400;
const COUNTED = ['users', 'answers', 'cards', 'studydays', 'attempts', 'orders', 'posts'];

const DASHBOARD: Record<string, (api: Client) => Promise<unknown>> = {
  'Dashboard, 30 days': (api) => api('GET /admin/dashboard'),
  'Dashboard, plans ending': (api) => api('GET /admin/dashboard/ending'),
  'Dashboard, readiness': (api) => api('GET /admin/dashboard/readiness'),
};

async function medianTime(
  school: GrownSchool,
  open: (api: Client) => Promise<unknown>,
): Promise<number> {
  const times = new Map<string, number[]>();
  await inTurns(numbers(5), 1, () => open(timing(school, school.owner, times)));
  return median([...times.values()].flat());
}

export const growth: Part = async ({ learners: count = 5000, profile }) => {
  if (count < FEWEST_LEARNERS)
    throw new OperatorError(`Growth needs ${FEWEST_LEARNERS} learners or more.`);
  const small = await growSchool('small', count);
  const large = await growSchool('large', count * GROWTH);
  const rows: string[][] = [];
  async function addRow(
    name: string,
    measure: (school: GrownSchool) => Promise<number>,
    under?: number,
  ): Promise<void> {
    const [before, after] = [await measure(small), await measure(large)];
    rows.push([
      name,
      whole(before),
      whole(after),
      ...(under ? [`under ${whole(under)}`, verdict(after < under)] : []),
    ]);
  }

  const addPeak = (after: string): Promise<void> =>
    addRow(
      `Peak memory after ${after}, MB`,
      async ({ server }) => (await server.usage()).peakMegabytes,
      MEMORY_MB,
    );

  for (const name of COUNTED)
    await addRow(`Rows in ${name}`, ({ database }) =>
      database.collection(name).estimatedDocumentCount(),
    );
  await addPeak('starting');
  const compare = (): Promise<void> => compareRequests(small, large);
  await (profile ? profiled(large.server, 'growth', compare) : compare());
  await addPeak('the visits');
  progress('Opening the dashboard and running every job');
  for (const [name, open] of Object.entries(DASHBOARD))
    await addRow(`${name}, ms`, (school) => medianTime(school, open), DASHBOARD_MS);
  await addPeak('the dashboard');
  for (const job of JOB_NAMES) await addRow(`Job ${job}, ms`, (school) => runJob(school, job));
  await addPeak('jobs');
  printTable(['Measure', 'Small', 'Large', 'Target', 'Result'], rows);
};
