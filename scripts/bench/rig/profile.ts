import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { printTable } from '../report';
import { RESULTS } from './clean-up';
import type { ServerProcess } from './server-process';

const SHOWN = 15;

const cpuProfile = z.object({
  nodes: z.array(
    z.object({
      hitCount: z.number().default(0),
      callFrame: z.object({ functionName: z.string(), url: z.string(), lineNumber: z.number() }),
    }),
  ),
});
type Frame = z.output<typeof cpuProfile>['nodes'][number]['callFrame'];

const fileOf = ({ url }: Frame): string => url.replace(/^.*(node_modules|dist)\//, '');

function ownerOf(frame: Frame): string {
  if (frame.url.startsWith('node:')) return 'Node';
  return (
    /^(@[^/]+\/)?[^/]+/.exec(fileOf(frame))?.[0] ??
    (frame.functionName.startsWith('(') ? frame.functionName : 'native')
  );
}

const placeOf = (frame: Frame): string =>
  `${frame.functionName || '(anonymous)'} ${frame.url && `${fileOf(frame)}:${frame.lineNumber + 1}`}`;

/** Shares of the time that the process was busy, by each function's own samples. */
function topOf(profile: unknown, nameOf: (frame: Frame) => string): string[][] {
  const hits = new Map<string, number>();
  let total = 0;
  for (const { callFrame, hitCount } of cpuProfile.parse(profile).nodes) {
    if (callFrame.functionName === '(idle)') continue;
    hits.set(nameOf(callFrame), (hits.get(nameOf(callFrame)) ?? 0) + hitCount);
    total += hitCount;
  }
  return [...hits]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN)
    .map(([name, count]) => [name, `${((100 * count) / total).toFixed(1)}%`]);
}

/** Saves a profile of the server during `work`, which Chrome's developer tools can open. */
export async function profiled<Result>(
  server: ServerProcess,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  await server.ask('startProfile');
  const result = await work();
  const profile = await server.ask('stopProfile');
  const file = path.join(RESULTS, `${name.toLowerCase().replace(/\W+/g, '-')}.cpuprofile`);
  await writeFile(file, JSON.stringify(profile));
  const owners = topOf(profile, ownerOf);
  console.log(`\n${name}: ${path.relative(process.cwd(), file)}`);
  printTable(
    ['Function', 'Own time', 'Package', 'Own time'],
    topOf(profile, placeOf).map((row, at) => [...row, ...(owners[at] ?? [])]),
  );
  return result;
}
