import { choose, type Part } from '../options';
import { median, printTable, progress, verdict, whole } from '../report';
import { inTurns, numbers } from '../rig/in-turns';
import { profiled } from '../rig/profile';
import { enrolment } from '../school/enrol';
import { runJob } from '../school/jobs';
import { addModelLearners } from '../school/model-learners';
import { openSchool } from '../school/school';
import { startFloor } from './floor';
import { type Load, measure, type Rate } from './load';
import { ROWS } from './rows';

export const rates: Part = async ({
  seconds = 3,
  learners: count = 2000,
  rounds,
  only,
  profile,
}) => {
  const chosen = choose(ROWS, only);
  const school = await openSchool();
  const enrol = await enrolment(school, await addModelLearners(school, 4));
  const learners = await enrol(count);
  await runJob(school, 'rankings');
  const floors = await startFloor(school, learners);
  const rows = await inTurns(chosen, 1, async ({ prepare, floor, ...row }) => ({
    ...row,
    floor: floors[floor],
    server: school.server,
    request: await prepare(school, learners),
  }));

  // Each floor runs just before the rows that are held against it, in every round.
  const loads = new Set<Load>([
    ...(only ? [] : [floors.byId]),
    ...rows.flatMap((row) => [row.floor, row]),
  ]);
  const taken = new Map<Load, Rate[]>();
  progress('Warming up');
  for (const load of loads) await measure(load, seconds);
  for (const round of numbers(rounds)) {
    progress(`Round ${round + 1} of ${rounds}`);
    for (const load of loads)
      taken.set(load, [...(taken.get(load) ?? []), await measure(load, seconds)]);
  }

  const all = (load: Load, figure: keyof Rate): number[] =>
    (taken.get(load) ?? []).map((rate) => rate[figure]);
  printTable(
    ['Work', 'A second', 'Range', 'CPU ms each', 'Of the floor', 'Target', 'Result'],
    [...loads].map((load) => {
      const each = all(load, 'perSecond');
      const range = `${whole(Math.min(...each))} to ${whole(Math.max(...each))}`;
      const cells = [
        load.name,
        whole(median(each)),
        range,
        median(all(load, 'cpuMsEach')).toFixed(2),
      ];
      const row = rows.find((one) => one === load);
      if (!row) return cells;
      const share = median(each) / median(all(row.floor, 'perSecond'));
      return [...cells, share.toFixed(2), row.target.toFixed(1), verdict(share >= row.target)];
    }),
  );
  // Apart from the rounds, since profiling slows the process.
  if (profile)
    for (const row of rows) await profiled(school.server, row.name, () => measure(row, seconds));
};
