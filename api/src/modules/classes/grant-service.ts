import { lacksPlan } from '@hangil/shared/classes/constants';
import type { ClassGrant } from '@hangil/shared/classes/teaching-contract';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { grantPlan } from '../billing/console/grant-service';
import { coversOf } from '../billing/cover-service';
import { ownClass, SchoolClass } from '../classrooms/service';
import { holdClass, memberIdsOf } from './membership-service';

const GRANTS_REMEMBERED = 20;

/** One transaction, so that a class is never left half granted. */
export function grantToClass(
  ctx: Context,
  caller: Caller,
  classId: string,
  { id, everyone, ...gift }: ClassGrant,
): Promise<{ granted: number; skipped: number }> {
  return inTransaction(async () => {
    const { _id, name, language, grants = [] } = await holdClass(await ownClass(caller, classId));
    const earlier = grants.find((grant) => grant.id === id);
    if (earlier) return { granted: earlier.granted, skipped: earlier.skipped };

    const members = await memberIdsOf(_id);
    const covers = await coversOf(ctx, members);
    const meant = members.filter((userId) => everyone || lacksPlan(covers.of(userId, language)));
    const takers = meant.filter((userId) => !covers.isForever(userId));
    for (const userId of takers)
      await grantPlan(ctx, caller.id, {
        ...gift,
        userId: userId.toString(),
        languages: [language],
        note: gift.note || name,
      });

    const tally = { granted: takers.length, skipped: meant.length - takers.length };
    await SchoolClass.updateOne(
      { _id },
      { grants: [...grants, { id, ...tally }].slice(-GRANTS_REMEMBERED) },
    );
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'update',
      resource: 'classes',
      recordId: classId,
      after: { name, ...gift, ...tally },
    });
    return tally;
  });
}
