import { contract } from '@hangil/shared/contract';
import { median, printTable, progress, verdict, whole } from '../report';
import { inTurns, numbers, pick } from '../rig/in-turns';
import type { GrownSchool } from './grown-school';
import { profiling, timing, type Work } from './observe';
import { visit } from './visit';

const MOST_SLOWER = 1.5;
const WARM_UP = 5;
const VISITS = 15;

/** Each visit is by another learner, and the profiler takes one more. */
export const FEWEST_LEARNERS = WARM_UP + VISITS + 1;

function unmeasured(names: string[]): string[] {
  const measured = new Set(names.map((name) => name.replace(/ \(.*/, '')));
  return Object.entries(contract)
    .filter(([key, { access }]) => ['public', 'signed-in'].includes(access) && !measured.has(key))
    .map(([key]) => key);
}

/** The two schools take turns, so that whatever else slows the machine slows both. */
export async function compareRequests(small: GrownSchool, large: GrownSchool): Promise<void> {
  progress('Visiting both schools');
  const times = { small: new Map<string, number[]>(), large: new Map<string, number[]>() };
  for (const at of numbers(WARM_UP + VISITS)) {
    if (at === WARM_UP) for (const taken of Object.values(times)) taken.clear();
    await visit(timing(small, pick(small.learners, at), times.small), small);
    await visit(timing(large, pick(large.learners, at), times.large), large);
  }
  const work = { small: new Map<string, Work>(), large: new Map<string, Work>() };
  await visit(profiling(small, pick(small.learners, WARM_UP + VISITS), work.small), small);
  await visit(profiling(large, pick(large.learners, WARM_UP + VISITS), work.large), large);

  const scanned = [...new Set([...work.large.values()].flatMap((one) => one.scanned))];
  const sizes = await inTurns(scanned, 1, async (name) => {
    const [before = 0, rows = 0] = await inTurns([small, large], 1, ({ database }) =>
      database.collection(name).countDocuments(),
    );
    return { name, rows, grows: rows > 2 * before };
  });
  const rows = [...work.large].map(([name, { documents, keys, scanned: own }]) => {
    const [before, after] = [
      median(times.small.get(name) ?? []),
      median(times.large.get(name) ?? []),
    ];
    const scans = sizes
      .filter((size) => size.grows && own.includes(size.name))
      .map((size) => size.name);
    const { documents: fewer = NaN, keys: fewerKeys = NaN } = work.small.get(name) ?? {};
    const ratio = after / before;
    const examined = [
      `${whole(fewer)}, ${whole(documents)}`,
      `${whole(fewerKeys)}, ${whole(keys)}`,
    ];
    const met = ratio <= MOST_SLOWER && scans.length === 0;
    return {
      ratio,
      cells: [
        name,
        before.toFixed(1),
        after.toFixed(1),
        ratio.toFixed(2),
        ...examined,
        scans.join(', '),
        verdict(met),
      ],
    };
  });
  console.log(
    `\nTarget: at most ${MOST_SLOWER} times slower, with no scan of a collection that grows with the learners.`,
  );
  printTable(
    [
      'Request, caches cold',
      'Small ms',
      'Large ms',
      'Ratio',
      'Documents',
      'Index keys',
      'Scans',
      'Result',
    ],
    rows.toSorted((a, b) => b.ratio - a.ratio).map(({ cells }) => cells),
  );
  const fixed = sizes
    .filter(({ grows }) => !grows)
    .map(({ name, rows: count }) => `${name} (${count})`);
  console.log(`Scanned, but not growing with the learners: ${fixed.join(', ') || 'none'}.`);
  console.log(`Not measured: ${unmeasured([...work.large.keys()]).join(', ')}.`);
}
