import { findExams } from '@hangil/api/modules/exams/record-service';
import { findGroups } from '@hangil/api/modules/study/items-service';
import { savePreferences } from '@hangil/api/modules/study/preferences-service';
import { findUsersByEmail } from '@hangil/api/modules/users/service';
import { found } from '@hangil/api/platform/app-error';
import type { Context } from '@hangil/api/platform/context';
import { madeBySeeds, seedOnce } from '@hangil/api/platform/database/seed-once';
import { addMoney } from './demo/money';
import { addPeople, type Cast, emailOf, SAMPLE_KEYS } from './demo/people';
import { addClass, sendSentences, type Work } from './demo/school-class';
import { readScript } from './demo/script';
import { sitExam, studyForWeeks } from './demo/study';
import { addPosts, addReviews } from './demo/talk';

/** The free groups of the first units, which everyone can study whatever their plan. */
const GROUPS = [
  'vocabulary/01-greetings',
  'vocabulary/02-countries-and-jobs',
  'vocabulary/17-transport',
];

function usable<Content extends Work['content']>(all: Map<string, Content>, id = ''): Content[] {
  const content = all.get(id);
  return content?.status === 'published' && content.language === 'ko' ? [content] : [];
}

/**
 * Adds marked sample people and what they have done, once, through the product's own services.
 * It prints their logins, and uses whatever is left of the starter lessons. Returns whether it did.
 */
export async function seedDemo(school: Context): Promise<boolean> {
  const ctx: Context = { ...school, sendsNoMail: true };
  if ((await findUsersByEmail(SAMPLE_KEYS.map(emailOf))).length > 0) return false;
  // Only the claim is a transaction: weeks of activity are too much for one.
  if (!(await seedOnce('demo', () => Promise.resolve()))) return false;

  const [script, made, people] = [readScript(), await madeBySeeds(), await addPeople(ctx)];
  const cast: Cast = (who) => found(people.get(who));
  const students = [...people.values()].filter(({ role }) => role === 'student');
  const members = students.filter((one) => one !== cast('expired'));
  const ids = [...made.values()];
  const [allGroups, allExams] = [await findGroups(ids), await findExams(ids)];
  const groups = GROUPS.flatMap((name) => usable(allGroups, made.get(name))).filter(
    ({ free }) => free,
  );
  const [[sample], [writing]] = [
    usable(allExams, made.get('exams/1-sample')),
    usable(allExams, made.get('exams/4-topik-2-writing')),
  ];

  await addMoney(ctx, cast, students);
  await addClass(ctx, script, cast('teacher'), members, [
    ...groups.map((content, at) => ({ content, setDaysAgo: 21 - at * 9, dueInDays: at * 8 - 6 })),
    ...(sample ? [{ content: sample, setDaysAgo: 5, dueInDays: 3 }] : []),
  ]);
  for (const [seat, student] of students.entries()) await studyForWeeks(ctx, student, seat, groups);
  for (const [seat, student] of members.slice(1, -1).entries())
    if (sample && !sample.classOnly)
      await sitExam(ctx, student, sample, { daysAgo: 3 - (seat % 3), seat });
  if (writing && !writing.classOnly)
    await sitExam(ctx, cast('learner'), writing, { daysAgo: 2, seat: 0, essay: script.essay });
  await savePreferences(cast('learner').id, { courseId: made.get('courses/2-beginner-1') ?? null });

  await addPosts(ctx, script, cast('teacher'), members);
  if (groups[0]) {
    await sendSentences(ctx, script, cast('teacher'), members, groups[0]);
    await addReviews(ctx, script, cast('admin'), members.slice(1));
  }
  return true;
}
