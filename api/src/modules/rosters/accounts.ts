import type { Language } from '@hangil/shared/language/languages';
import type { RosterReport } from '@hangil/shared/users/roster';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { hasLiveInvitation, invite } from '../auth/invitation-service';
import {
  createUser,
  findUserByEmail,
  findUsersByEmail,
  isInvited,
  NO_PASSWORD,
  type UserRow,
} from '../users/service';
import type { Person } from './reading/person';

export type Outcome = RosterReport['rows'][number]['outcome'];

export interface Plan {
  dryRun: boolean;
  invite: boolean;
  language: Language;
}

/** Someone from an earlier roster is invited again only if they have no link that works. */
function outcomeFor(ctx: Context, user: UserRow | null | undefined, plan: Plan): Outcome {
  if (!user) return 'created';
  const waits = user.role === 'student' && isInvited(user) && !user.suspendedAt;
  return plan.invite && waits && !hasLiveInvitation(ctx, user) ? 'updated' : 'unchanged';
}

function admit(ctx: Context, caller: Caller, person: Person, plan: Plan): Promise<Outcome> {
  const { email, fullName, phone } = person;
  return inTransaction(async () => {
    const known = await findUserByEmail(email);
    const outcome = outcomeFor(ctx, known, plan);
    if (outcome === 'unchanged') return outcome;
    const details = { email, fullName, phone, role: 'student' } as const;
    const user =
      known ??
      (await createUser(ctx, {
        ...details,
        passwordHash: NO_PASSWORD,
        interfaceLanguage: plan.language,
      }));
    if (plan.invite) await invite(ctx, user, { language: plan.language, send: true });
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'import',
      resource: 'users',
      recordId: user._id.toString(),
      after: known ? undefined : details,
      secretsChanged: plan.invite ? ['invitation'] : [],
    });
    return outcome;
  });
}

/** One transaction each, so that an import which is cut off goes on where it stopped. */
export async function makeAccounts(
  ctx: Context,
  caller: Caller,
  people: Person[],
  plan: Plan,
): Promise<Outcome[]> {
  const users = await findUsersByEmail(people.map(({ email }) => email));
  const userOf = new Map(users.map((user) => [user.email, user]));
  const outcomes: Outcome[] = [];
  for (const person of people) {
    const expected = outcomeFor(ctx, userOf.get(person.email), plan);
    const settled = plan.dryRun || expected === 'unchanged';
    outcomes.push(settled ? expected : await admit(ctx, caller, person, plan));
  }
  return outcomes;
}
