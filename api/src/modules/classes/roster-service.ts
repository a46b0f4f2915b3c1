import { joinPath } from '@hangil/shared/classes/constants';
import type { Language } from '@hangil/shared/language/languages';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { queueMail } from '../../platform/mail/outbox';
import { wording } from '../../platform/wording';
import { type ClassRow, Enrolment } from '../classrooms/service';
import { notifyAll } from '../members/notification-service';
import { schoolLetter } from '../settings/mail-service';
import { findUsersByEmail } from '../users/service';
import { assertRoom, holdClass } from './membership-service';

export { ownClass } from '../classrooms/service';

interface Person {
  email: string;
  fullName?: string;
}

/** `invited` has no account yet. `staff` cannot be a member, and is left out. */
type Outcome = 'added' | 'invited' | 'unchanged' | 'staff';

async function invitation(
  ctx: Context,
  schoolClass: ClassRow,
  to: string,
  language: Language,
): Promise<void> {
  const [words, { publicUrl }] = [wording[language].mail.classInvitation, ctx.config];
  const letter = await schoolLetter(ctx, {
    to,
    language,
    words,
    values: { name: schoolClass.name },
    highlight: schoolClass.code,
    link: publicUrl ? { text: words.link, url: publicUrl + joinPath(schoolClass.code) } : undefined,
  });
  await queueMail(ctx, letter);
}

/**
 * Adds the students among these people, and keeps a place for each address that has no account.
 * Returns an outcome for each, in order. The caller audits it, and sends the mail after its commit.
 */
export function enrol(
  ctx: Context,
  schoolClass: ClassRow,
  people: readonly Person[],
  {
    dryRun = false,
    invite = true,
    language,
  }: { dryRun?: boolean; invite?: boolean; language: Language },
): Promise<Outcome[]> {
  const classId = schoolClass._id;
  return inTransaction(async () => {
    if (!dryRun) await holdClass(schoolClass);
    const users = await findUsersByEmail(people.map(({ email }) => email));
    const userOf = new Map(users.map((user) => [user.email, user]));
    const places = await Enrolment.find({ classId }).lean();
    const taken = new Set(places.map(({ userId, email }) => userId?.toString() ?? email));
    const outcomes = people.map(({ email }): Outcome => {
      const user = userOf.get(email);
      if (user && user.role !== 'student') return 'staff';
      const key = user?._id.toString() ?? email;
      if (taken.has(key)) return 'unchanged';
      taken.add(key);
      return user ? 'added' : 'invited';
    });
    const those = (outcome: Outcome): Person[] =>
      people.filter((_, at) => outcomes[at] === outcome);
    const added = those('added').flatMap(({ email }) => userOf.get(email)?._id ?? []);
    const invited = those('invited');
    await assertRoom(classId, added.length + invited.length);
    if (dryRun) return outcomes;

    await Enrolment.deleteMany({
      classId,
      email: { $in: those('added').map(({ email }) => email) },
    });
    await Enrolment.insertMany([
      ...added.map((userId) => ({ classId, userId, joinedAt: ctx.clock.now() })),
      ...invited.map(({ email, fullName }) => ({ classId, email, fullName })),
    ]);
    await notifyAll(ctx, added, {
      actorId: schoolClass.teacherId,
      kind: 'enrolled',
      subject: schoolClass.name,
      path: '/classes',
      about: [classId],
    });
    for (const { email } of invite ? invited : [])
      await invitation(ctx, schoolClass, email, language);
    return outcomes;
  });
}
