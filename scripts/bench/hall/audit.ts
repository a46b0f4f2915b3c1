import { type Db, ObjectId } from 'mongodb';
import * as z from 'zod';
import { percentile, whole } from '../report';
import type { Sitting } from './sitting';

const storedAttempt = z.object({
  _id: z.instanceof(ObjectId),
  answers: z.record(z.string(), z.object({ value: z.unknown() })),
  submission: z.object({ score: z.number() }).optional(),
});

export interface Audit {
  answers: number;
  lost: number;
  /** Submitted with a score, stored or told, that is not that of the acknowledged answers. */
  misscored: number;
  /** Beyond those that the learners were given. */
  extraAttempts: number;
}

/** Holds what was acknowledged against the database itself, past any cache. */
export async function auditSitting(
  database: Db,
  examId: string,
  { acknowledged }: Sitting,
): Promise<Audit> {
  const rows = await database
    .collection('attempts')
    .find({ examId: new ObjectId(examId) }, { readConcern: 'majority' })
    .toArray();
  const stored = new Map(
    storedAttempt
      .array()
      .parse(rows)
      .map((row) => [row._id.toHexString(), row]),
  );
  const audit = { answers: 0, lost: 0, misscored: 0 };
  for (const { attemptId, answers, right, score } of acknowledged) {
    const attempt = stored.get(attemptId);
    stored.delete(attemptId);
    audit.answers += answers.size;
    for (const [questionId, value] of answers)
      if (attempt?.answers[questionId]?.value !== value) audit.lost += 1;
    if (score !== right || attempt?.submission?.score !== right) audit.misscored += 1;
  }
  return { ...audit, extraAttempts: stored.size };
}

/** The count, median, 95th percentile and slowest. */
export const spreadOf = (times: number[]): string[] => [
  whole(times.length),
  ...[0.5, 0.95, 1].map((share) => whole(percentile(times, share))),
];
