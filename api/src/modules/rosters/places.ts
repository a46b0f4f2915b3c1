import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { enrol } from '../classes/roster-service';
import type { ClassRow } from '../classrooms/service';
import type { Plan } from './accounts';
import type { Person } from './reading/person';

export function place(
  ctx: Context,
  caller: Caller,
  schoolClass: ClassRow,
  people: Person[],
  plan: Plan,
): ReturnType<typeof enrol> {
  return inTransaction(async () => {
    const outcomes = await enrol(ctx, schoolClass, people, plan);
    const added = outcomes.filter((outcome) => outcome === 'added' || outcome === 'invited').length;
    if (!plan.dryRun && added > 0)
      await recordChange(ctx, {
        actorId: caller.id,
        action: 'import',
        resource: 'classes',
        recordId: schoolClass._id.toString(),
        after: { added },
      });
    return outcomes;
  });
}
