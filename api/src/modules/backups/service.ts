import { rm } from 'node:fs/promises';
import type { Backups } from '@hangil/shared/backups/contract';
import type { JobResult } from '@hangil/shared/jobs/constants';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { keepBackup } from '../../platform/database/backup';
import { recordChange } from '../audit/service';
import { type Job, runByHand, standingOf } from '../jobs/service';
import { readSettings } from '../settings/service';
import { listArchives, removeAbandoned } from './folder';
import { outdated } from './retention';

/** Deletes old archives only once the new one is whole. Admins read the result, so it holds only counts. */
async function backUp(ctx: Context, kind: 'nightly' | 'manual'): Promise<JobResult> {
  await removeAbandoned(ctx);
  const { file, records } = await keepBackup(ctx, kind);
  const rule = { keep: ctx.config.backupKeep, timeZone: (await readSettings(ctx)).timezone };
  const old = outdated(await listArchives(ctx), file, rule);
  for (const archive of old) await rm(archive.file, { force: true });
  return { saved: records, removed: old.length };
}

export const nightlyBackup: Job = {
  name: 'nightly-backup',
  schedule: '30 2 * * *',
  waits: true,
  run: (ctx) => backUp(ctx, 'nightly'),
};

/** As a run of the nightly job, whose lease allows one at a time on all machines. */
export async function backUpNow(ctx: Context, caller: Caller): Promise<void> {
  await runByHand(ctx, { ...nightlyBackup, run: () => backUp(ctx, 'manual') }, () =>
    recordChange(ctx, {
      actorId: caller.id,
      action: 'create',
      resource: 'backups',
      recordId: 'all',
    }),
  );
}

export async function readBackups(ctx: Context): Promise<Backups> {
  // The run first: once it has succeeded, its archive is there to be listed.
  const { nextRunAt, lastRun } = await standingOf(ctx, nightlyBackup);
  const archives = await listArchives(ctx);
  return {
    archives: archives.map(({ name, kind, madeAt, bytes, sameSecret }) => ({
      name,
      kind,
      madeAt: madeAt.toISOString(),
      bytes,
      sameSecret,
    })),
    keep: ctx.config.backupKeep,
    nextRunAt: nextRunAt?.toISOString() ?? null,
    lastRun: lastRun && { status: lastRun.status, error: lastRun.error ?? null },
    latestIsElsewhere:
      lastRun?.status === 'succeeded' && archives.every(({ madeAt }) => madeAt < lastRun.startedAt),
    secretSource: ctx.config.appSecret ? 'variable' : 'file',
  };
}
