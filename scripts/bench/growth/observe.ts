import { randomUUID } from 'node:crypto';
import { REVISIONS_COLLECTION } from '@hangil/api/platform/database/revisions';
import type { Client } from '@hangil/shared/http/client';
import type { Db } from 'mongodb';
import * as z from 'zod';
import { clientOf, type Visitor } from '../rig/clients';
import type { GrownSchool } from './grown-school';

type Observer = <Answer>(name: string, send: () => Promise<Answer>) => Promise<Answer>;

const variant = z.object({
  query: z.object({ feed: z.string() }).optional(),
  body: z.object({ exercise: z.string().optional() }).optional(),
});

/** As if everything had just changed, so that no cache can hide what a request costs. */
async function outdateCaches(database: Db): Promise<void> {
  const revisions = database.collection(REVISIONS_COLLECTION);
  const { marks } = z
    .object({ marks: z.record(z.string(), z.string()) })
    .parse(await revisions.findOne());
  const $set = Object.fromEntries(
    Object.keys(marks).map((name) => [`marks.${name}`, randomUUID()]),
  );
  await revisions.updateOne({}, { $set }, { writeConcern: { w: 1 } });
}

function observed({ server, database }: GrownSchool, visitor: Visitor, observe: Observer): Client {
  const api = clientOf(server.url, visitor);
  return async (key, ...call) => {
    const { query, body } = variant.safeParse(call[0]).data ?? {};
    const kind = query?.feed ?? body?.exercise;
    await outdateCaches(database);
    return observe(kind ? `${key} (${kind})` : key, () => api(key, ...call));
  };
}

/** A client that adds each request's milliseconds to `times`. */
export const timing = (
  school: GrownSchool,
  visitor: Visitor,
  times: Map<string, number[]>,
): Client =>
  observed(school, visitor, async (name, send) => {
    const began = performance.now();
    const answer = await send();
    times.set(name, [...(times.get(name) ?? []), performance.now() - began]);
    return answer;
  });

export interface Work {
  documents: number;
  keys: number;
  scanned: string[];
}

/** It looks for due jobs every few seconds, whatever request is under way. */
const SCHEDULER = /\.(schedules|jobstates)$/;

const entry = z.object({
  ns: z.string(),
  planSummary: z.string(),
  docsExamined: z.number().default(0),
  keysExamined: z.number().default(0),
});

/** A client that keeps what MongoDB's profiler says of each request. */
export const profiling = (school: GrownSchool, visitor: Visitor, work: Map<string, Work>): Client =>
  observed(school, visitor, async (name, send) => {
    const log = school.database.collection('system.profile');
    await school.database.command({ profile: 2 });
    const answer = await send();
    await school.database.command({ profile: 0 });
    const entries = entry
      .array()
      .parse(await log.find({ planSummary: { $exists: true }, ns: { $not: SCHEDULER } }).toArray());
    await log.drop();
    const scans = entries.filter(({ planSummary }) => planSummary.includes('COLLSCAN'));
    work.set(name, {
      documents: entries.reduce((sum, { docsExamined }) => sum + docsExamined, 0),
      keys: entries.reduce((sum, { keysExamined }) => sum + keysExamined, 0),
      scanned: [...new Set(scans.map(({ ns }) => ns.slice(ns.indexOf('.') + 1)))],
    });
    return answer;
  });
