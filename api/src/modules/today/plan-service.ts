import { daysBetween } from '@hangil/shared/study/day';
import type { Plan, Preferences } from '@hangil/shared/today/contract';
import { isReviewTime, paceFor } from '@hangil/shared/today/pace';
import { fieldError } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { presentPublished } from '../content/service';
import { lastReadCourseId, publishedCourse } from '../courses/service';
import { type AnyGroup, contentOf, findGroups, shelfOf } from '../study/items-service';
import { calendarOf, savePreferences } from '../study/preferences-service';
import {
  dueCount,
  type Learner,
  recentGroupIds,
  unreviewedCards,
  unseenItemIds,
} from '../study/queue-service';
import { doneOn, standingsIn } from '../study/record-service';
import type { Id } from '../../platform/database/model';
import { learnerOf, presentDue } from './service';

const FURTHEST_EXAM_DAYS = 5 * 366;

interface Source extends AnyGroup {
  known: number;
  unseen: number;
  open: boolean;
}

/** The published ones among these groups, in the same order, with how the learner stands in each. */
async function sourcesOf({ userId, shelves }: Learner, ids: Id[]): Promise<Source[]> {
  const [groups, standingIn] = await Promise.all([findGroups(ids), standingsIn(userId, ids)]);
  return ids.flatMap((id) => {
    const group = groups.get(id.toString());
    if (group?.status !== 'published') return [];
    const { seen, known } = standingIn(id);
    return {
      ...group,
      known,
      unseen: group.itemCount - seen,
      open: shelves.includes(shelfOf(group)),
    };
  });
}

const sum = (sources: Source[], field: 'itemCount' | 'known' | 'unseen'): number =>
  sources.reduce((total, source) => total + source[field], 0);

/** New items come from the chosen course, else from the groups that the learner has begun. */
export async function planOf(ctx: Context, caller: Caller): Promise<Plan> {
  const learner = await learnerOf(ctx, caller);
  const { courseId, examDate, newPerDay } = learner.preferences;
  const course = courseId ? await publishedCourse(courseId) : null;
  const groupIds = course?.groupIds ?? (await recentGroupIds(caller.id));
  const [sources, done, lastRead] = await Promise.all([
    sourcesOf(learner, groupIds),
    doneOn(caller.id, learner.today),
    lastReadCourseId(caller.id),
  ]);
  const unseen = sum(sources, 'unseen');

  let exam: Plan['exam'] = null;
  if (course && examDate) {
    const daysLeft = daysBetween(learner.today, examDate);
    // Counted as of this morning, so that the day's share does not grow as it is worked off.
    const pace = paceFor(unseen > 0 ? unseen + done.introduced : 0, daysLeft);
    exam = {
      ...pace,
      date: examDate,
      daysLeft,
      reachable: Math.min(unseen, Math.max(0, pace.reachable - done.introduced)),
    };
  }
  // With no exam to race, catching up on reviews comes before anything new.
  const perDay =
    exam && exam.state !== 'over'
      ? exam.perDay
      : (await dueCount(learner, done.cleared)).backlog
        ? 0
        : newPerDay;
  const newIds = await unseenItemIds(
    caller.id,
    sources.filter((source) => source.open && source.unseen > 0),
    perDay - done.introduced,
  );
  const contents = await contentOf(ctx, newIds, learner.shelves);
  const unreviewed =
    exam && isReviewTime(exam.daysLeft)
      ? await unreviewedCards(
          learner,
          sources.map(({ _id }) => _id),
        )
      : [];

  const about = course && presentPublished(course);
  return {
    newItems: newIds.flatMap((id) => contents.get(id.toString()) ?? []),
    lastReviews: await presentDue(ctx, learner, unreviewed),
    course: about && {
      id: about.id,
      name: about.name,
      translations: { name: about.translations.name },
      language: about.language,
      total: sum(sources, 'itemCount'),
      known: sum(sources, 'known'),
      unseen,
      locked: sum(
        sources.filter(({ open }) => !open),
        'unseen',
      ),
    },
    lastReadCourseId: lastRead,
    exam,
  };
}

export async function changePreferences(
  ctx: Context,
  caller: Caller,
  changes: Partial<Preferences>,
): Promise<Preferences> {
  const { preferences, today } = await calendarOf(ctx, caller.id);
  const next = { ...preferences, ...changes };
  // A form sends back what it was given, so only what changed has to be valid today.
  if (
    next.courseId &&
    next.courseId !== preferences.courseId &&
    !(await publishedCourse(next.courseId))
  )
    throw fieldError('courseId', 'missingRecord');
  if (next.examDate && next.examDate !== preferences.examDate) {
    const daysLeft = daysBetween(today, next.examDate);
    if (daysLeft < 1 || daysLeft > FURTHEST_EXAM_DAYS) throw fieldError('examDate', 'futureDay');
    if (!next.courseId) throw fieldError('courseId', 'courseRequired');
  }
  return savePreferences(caller.id, next.courseId ? changes : { ...changes, examDate: null });
}
