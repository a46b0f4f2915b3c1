import { OperatorError } from '@hangil/api/platform/operator-error';
import { choose, type Part } from '../options';
import { printTable } from '../report';
import type { ServerProcess } from '../rig/server-process';
import { enrolment } from '../school/enrol';
import { addModelLearners } from '../school/model-learners';
import { openSchool } from '../school/school';
import { crashes } from './crashes';
import { lostMajority } from './majority';
import { stepDown, wholeOutage } from './outages';
import { startReplicaSet } from './replica-set';
import { sharing } from './sharing';
import { shutdown } from './shutdown';
import type { Finding, Site } from './site';

const FAULTS: Record<string, (site: Site, seconds: number) => Promise<Finding[]>> = {
  sharing,
  crashes,
  'step-down': stepDown,
  majority: lostMajority,
  outage: wholeOutage,
  shutdown,
};

export const faults: Part = async ({ seconds = 120, learners: count = 2000, only }) => {
  const chosen = choose(
    Object.entries(FAULTS).map(([name, run]) => ({ name, run })),
    only,
  );
  const set = await startReplicaSet();
  const school = await openSchool({ outsideUri: set.uri });
  const enrol = await enrolment(school, await addModelLearners(school, 4));
  const learners = await enrol(count);
  let started = 1;
  const another = (): Promise<ServerProcess> => school.startServer(`api-${(started += 1)}`);
  const site: Site = { school, set, learners, servers: [school.server, await another()] };

  const findings: (Finding & { name: string })[] = [];
  try {
    for (const { name, run } of chosen) {
      await set.mend();
      if (!site.servers[1].isRunning()) site.servers[1] = await another();
      for (const finding of await run(site, seconds)) findings.push({ ...finding, name });
    }
  } finally {
    printTable(
      ['Run', 'Check', 'Seen', 'Result'],
      findings.map(({ name, check, seen, holds }) => [
        name,
        check,
        seen,
        holds ? 'holds' : 'FAILS',
      ]),
    );
  }
  if (findings.some(({ holds }) => !holds))
    throw new OperatorError('A check fails: the logs are in bench-results.');
};
