import type { Context } from '../../../../platform/context';
import { batches } from '../../../../platform/database/batches';
import { type Id, stampsAt } from '../../../../platform/database/model';
import { vocabularyGroups } from '../../group-service';
import { Word } from '../../model';
import { keysOf } from '../../word-service';
import type { Step } from './plan-group';

/** Carries out one group's steps, in the caller's transaction. */
export async function writeSteps(ctx: Context, groupId: Id, steps: Step[]): Promise<void> {
  const now = ctx.clock.now();
  const created = steps.filter(({ outcome }) => outcome === 'created');
  const updated = steps.filter(({ outcome }) => outcome === 'updated');
  if (created.length + updated.length === 0) return;

  const firstPosition = await vocabularyGroups.makeRoom(ctx, groupId, created.length);
  for (const [batch, offset] of batches(created)) {
    const rows = batch.map(({ content }, at) => ({
      ...content,
      groupId,
      position: firstPosition + offset + at,
      ...keysOf(content),
      ...stampsAt(now),
    }));
    await Word.insertMany(rows, { lean: true });
  }
  for (const [batch] of batches(updated)) {
    await Word.bulkWrite(
      batch.map(({ content, stored }) => ({
        updateOne: {
          filter: { _id: stored?._id },
          update: { $set: { ...content, ...keysOf(content), updatedAt: now } },
        },
      })),
    );
  }
}
