import { randomUUID } from 'node:crypto';
import { grantTrial } from '@hangil/api/modules/billing/service';
import { submitAnswer } from '@hangil/api/modules/study/service';
import { createUser, findUserByEmail, type UserRow } from '@hangil/api/modules/users/service';
import { vocabularyGroups } from '@hangil/api/modules/vocabulary/group-service';
import { wordsOf } from '@hangil/api/modules/vocabulary/word-service';
import { after, DAY } from '@hangil/api/platform/clock';
import type { Context } from '@hangil/api/platform/context';
import { seedOnce } from '@hangil/api/platform/database/seed-once';
import { hashPassword } from '@hangil/api/platform/password';
import { generatePassword } from '@hangil/shared/users/password';

const SAMPLES = [
  { email: 'sample-admin@example.com', fullName: 'Sample admin', role: 'admin', joinedDaysAgo: 30 },
  {
    email: 'sample-teacher@example.com',
    fullName: 'Sample teacher',
    role: 'teacher',
    joinedDaysAgo: 30,
  },
  {
    email: 'sample-learner@example.com',
    fullName: 'Sample learner',
    role: 'student',
    joinedDaysAgo: 2,
  },
  {
    email: 'sample-expired@example.com',
    fullName: 'Sample expired learner',
    role: 'student',
    joinedDaysAgo: 20,
  },
] as const;

async function studyFirstGroup(ctx: Context, learner: UserRow): Promise<void> {
  const { rows } = await vocabularyGroups.list(
    { status: 'published' },
    { skip: 0, limit: 1, sort: { createdAt: 1 } },
  );
  const words = rows[0] ? await wordsOf(rows[0]._id) : [];
  for (const [index, word] of words.slice(0, 12).entries()) {
    await submitAnswer(
      ctx,
      { id: learner._id.toString(), role: learner.role },
      {
        id: randomUUID(),
        itemId: word._id.toString(),
        exercise: 'flashcard',
        given: index % 4 === 3 ? 'again' : 'good',
      },
    );
  }
}

/** Adds the sample people who are missing, prints their logins, and returns how many. */
export async function seedDemo(ctx: Context): Promise<number> {
  let count = 0;
  for (const { joinedDaysAgo, ...sample } of SAMPLES) {
    if (await findUserByEmail(sample.email)) continue;
    const password = generatePassword();
    const then = { ...ctx, clock: { now: () => after(ctx.clock.now(), -joinedDaysAgo * DAY) } };
    const added = await seedOnce(`demo/${sample.email}`, async () => {
      const user = await createUser(then, {
        ...sample,
        passwordHash: await hashPassword(password),
      });
      if (user.role !== 'student') return;
      await grantTrial(then, user);
      await studyFirstGroup(then, user);
    });
    if (added) ctx.print(`${sample.fullName}: ${sample.email}  ${password}`);
    count += Number(added);
  }
  return count;
}
