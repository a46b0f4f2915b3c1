import { grantTrial } from '@hangil/api/modules/billing/service';
import { createUser, type UserRow } from '@hangil/api/modules/users/service';
import type { SignedIn } from '@hangil/api/platform/caller';
import { after, DAY } from '@hangil/api/platform/clock';
import type { Context } from '@hangil/api/platform/context';
import { hashPassword } from '@hangil/api/platform/password';
import { generatePassword } from '@hangil/shared/users/password';
import type { Role } from '@hangil/shared/users/roles';

interface Sample {
  name: string;
  role: Role;
  joinedDaysAgo: number;
  /** When a student bought a month. */
  paidDaysAgo?: number;
  /** Nobody is told the password of a classmate. */
  silent?: true;
}

const classmate = (letter: string, joinedDaysAgo: number, paidDaysAgo?: number): Sample => ({
  name: `classmate ${letter}`,
  role: 'student',
  joinedDaysAgo,
  paidDaysAgo,
  silent: true,
});

const SAMPLES = {
  admin: { name: 'admin', role: 'admin', joinedDaysAgo: 35 },
  teacher: { name: 'teacher', role: 'teacher', joinedDaysAgo: 35 },
  learner: { name: 'learner', role: 'student', joinedDaysAgo: 24, paidDaysAgo: 18 },
  expired: { name: 'expired learner', role: 'student', joinedDaysAgo: 20 },
  a: classmate('A', 28, 23),
  b: classmate('B', 26, 20),
  c: classmate('C', 17, 11),
  d: classmate('D', 12, 6),
  e: classmate('E', 9, 3),
  f: classmate('F', 4),
} satisfies Record<string, Sample>;

export type Person = SignedIn & Sample & { user: UserRow };
export type Cast = (who: keyof typeof SAMPLES) => Person;

export const emailOf = (key: string): string => `sample-${key}@example.com`;
export const SAMPLE_KEYS = Object.keys(SAMPLES);

/** The same school at an earlier time, so that its own services date what they store. */
export function ago(ctx: Context, days: number, minutesLater = 0): Context {
  const then = after(ctx.clock.now(), -days * DAY + minutesLater * 60_000);
  return { ...ctx, clock: { now: () => then } };
}

/** Prints the logins, and returns everyone by key. */
export async function addPeople(ctx: Context): Promise<Map<string, Person>> {
  const people = new Map<string, Person>();
  for (const [key, sample] of Object.entries<Sample>(SAMPLES)) {
    const [then, password, fullName] = [
      ago(ctx, sample.joinedDaysAgo),
      generatePassword(),
      `Sample ${sample.name}`,
    ];
    const user = await createUser(then, {
      email: emailOf(key),
      role: sample.role,
      fullName,
      displayName: fullName,
      passwordHash: await hashPassword(password),
    });
    if (user.role === 'student') await grantTrial(then, user);
    if (!sample.silent) ctx.print(`${fullName}: ${user.email}  ${password}`);
    const id = user._id.toString();
    people.set(key, { ...sample, user, id, loginId: id });
  }
  return people;
}
