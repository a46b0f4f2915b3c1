import type { Context } from '../../../../platform/context';
import { batches } from '../../../../platform/database/batches';
import { type Id, stampsAt } from '../../../../platform/database/model';
import { GrammarPoint } from '../../model';
import { grammarGroups, pointSearchKey } from '../../service';
import type { Step } from './plan-group';

/** Carries out one group's steps, in the caller's transaction. */
export async function writeSteps(ctx: Context, groupId: Id, steps: Step[]): Promise<void> {
  const now = ctx.clock.now();
  const changed = steps.filter(({ outcome }) => outcome !== 'unchanged');
  if (changed.length === 0) return;

  const added = changed.filter(({ storedId }) => !storedId).length;
  let position = await grammarGroups.makeRoom(ctx, groupId, added);
  for (const [batch] of batches(changed)) {
    await GrammarPoint.bulkWrite(
      batch.map(({ written, storedId: _id }) => {
        const fields = { ...written, searchKey: pointSearchKey(written) };
        return _id
          ? { updateOne: { filter: { _id }, update: { $set: { ...fields, updatedAt: now } } } }
          : {
              insertOne: {
                document: { ...fields, groupId, position: position++, ...stampsAt(now) },
              },
            };
      }),
    );
  }
}
