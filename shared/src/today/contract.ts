import * as z from 'zod';
import { CONTENT_KINDS } from '../content/constants';
import { point } from '../grammar/schemas';
import { endpoint, pageOf, pageQuery } from '../http/endpoint';
import { note } from '../study/contract';
import { id, instant, language, text, textsByLanguage, timeZone } from '../validation/fields';
import { word } from '../vocabulary/schemas';
import { MOST_NEW_PER_DAY, PLAN_STATES } from './pace';

const day = z.iso.date();
const paging = pageQuery.omit({ q: true });

const placed = { id, groupId: id, language };

/** A word or a grammar point, away from its group. */
const content = z.discriminatedUnion('kind', [
  z.object({ ...placed, kind: z.literal('vocabulary'), word }),
  z.object({ ...placed, kind: z.literal('grammar'), point }),
]);
export type ItemContent = z.output<typeof content>;

/** `reviews` is how often its schedule has moved, which decides how hard a question it gets. */
const dueItem = content.and(z.object({ dueAt: instant, reviews: z.int() }));
export type DueItem = z.output<typeof dueItem>;

const preferences = z.object({
  /** Different items a day. */
  dailyGoal: z.int().min(5).max(200),
  newPerDay: z.int().min(0).max(MOST_NEW_PER_DAY),
  /** Null for the school's. */
  timeZone: timeZone.nullable(),
  /** Where new items come from. */
  courseId: id.nullable(),
  examDate: day.nullable(),
  /** When to be reminded by mail, in the learner's time zone. Null for never. */
  reminderHour: z.int().min(0).max(23).nullable(),
});
export type Preferences = z.output<typeof preferences>;

const today = pageOf(dueItem).extend({
  /** More is due than one day should hold, so the rest waits for the coming days. */
  backlog: z.boolean(),
  day,
  /** Where that day is cut. */
  timeZone: z.string(),
  /** Different items studied so far today. */
  studied: z.int(),
  streak: z.int(),
  preferences,
});
export type Today = z.output<typeof today>;

const plan = z.object({
  /** What to learn today, in the course's order. */
  newItems: z.array(content),
  /** Close to the exam: items met on one day only, brought forward for a review. */
  lastReviews: z.array(dueItem),
  course: z
    .object({
      id,
      name: z.string(),
      translations: z.object({ name: textsByLanguage }),
      language,
      total: z.int(),
      known: z.int(),
      /** Not met yet, and how many of those need a subscription. */
      unseen: z.int(),
      locked: z.int(),
    })
    .nullable(),
  /** The course in which a lesson was last read, while it is published. */
  lastReadCourseId: id.nullable(),
  exam: z
    .object({
      date: day,
      daysLeft: z.int(),
      state: z.enum(PLAN_STATES),
      perDay: z.int(),
      /** How many of the unseen items that pace reaches in time. */
      reachable: z.int(),
    })
    .nullable(),
});
export type Plan = z.output<typeof plan>;

const mistake = z.object({
  id,
  kind: z.enum(CONTENT_KINDS),
  /** The item as it read when it was last answered. */
  text: z.string(),
  misses: z.int(),
  /** The latest wrong answers, newest first. */
  slips: z.array(z.object({ given: z.string(), notes: z.array(note) })),
  /** Null when it is deleted, hidden, or needs a subscription. */
  content: content.nullable(),
});
export type Mistake = z.output<typeof mistake>;

export const todayContract = {
  'GET /study/today': endpoint({
    summary: "What is due, longest overdue first. `total` is what is left of today's share",
    access: 'signed-in',
    query: paging,
    response: today,
  }),
  'GET /study/plan': endpoint({
    summary: "Today's new items, and how the caller stands with their course and exam date",
    access: 'signed-in',
    response: plan,
  }),
  'PUT /study/preferences': endpoint({
    summary:
      'Change the goal, the cap on new items, the time zone, the course, the exam date or the reminder',
    access: 'signed-in',
    body: preferences.partial(),
    response: preferences,
  }),
  'POST /study/unsubscribe': endpoint({
    summary: "Stop study reminders, with the token from one of them. Takes RFC 8058's one click",
    access: 'public',
    openDuringMaintenance: true,
    ignoresBody: true,
    query: z.object({ token: text(1, 100) }),
    response: z.object({ success: z.literal(true) }),
  }),
  'GET /study/mistakes': endpoint({
    summary: 'What the caller keeps missing, latest first',
    access: 'signed-in',
    query: paging,
    response: pageOf(mistake),
  }),
};
