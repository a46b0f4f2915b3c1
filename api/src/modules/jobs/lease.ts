import type { JobName } from '@hangil/shared/jobs/constants';
import { Types } from 'mongoose';
import { after, MINUTE } from '../../platform/clock';
import type { Id } from '../../platform/database/model';
import { JobRun, JobState } from './model';

// No transactions here: one left open by a killed process would hold up the takeover.

const LEASE = MINUTE;

/** The right to run a job, which one run has at a time. */
export interface Lease {
  _id: JobName;
  runId: Id;
}

async function markInterrupted(runId: Id | undefined): Promise<void> {
  if (runId) await JobRun.updateOne({ _id: runId, status: 'running' }, { status: 'interrupted' });
}

/** Null while another run holds it. */
export async function takeLease(job: JobName, now: Date): Promise<Lease | null> {
  const runId = new Types.ObjectId();
  const before = await JobState.findOneAndUpdate(
    { _id: job, leaseUntil: { $not: { $gt: now } } },
    { runId, leaseUntil: after(now, LEASE) },
  ).lean();
  await markInterrupted(before?.runId);
  return before && { _id: job, runId };
}

/** Whether it is still held. */
export async function renewLease(lease: Lease, now: Date): Promise<boolean> {
  const { matchedCount } = await JobState.updateOne(lease, { leaseUntil: after(now, LEASE) });
  return matchedCount > 0;
}

export async function releaseLease(lease: Lease, outcome?: { failing: boolean }): Promise<void> {
  await JobState.updateOne(lease, { ...outcome, $unset: { runId: 1, leaseUntil: 1 } });
}

/** The jobs whose process stopped renewing. */
export const lapsedJobs = (now: Date): Promise<JobName[]> =>
  JobState.distinct('_id', { leaseUntil: { $lte: now } }).exec();
