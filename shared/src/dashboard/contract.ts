import * as z from 'zod';
import { PAYMENT_METHODS } from '../billing/constants';
import { endpoint, pageOf, pageQuery } from '../http/endpoint';
import { id, instant, says } from '../validation/fields';
import { PRESETS, STEPS } from './range';

const day = z.iso.date(says('realDate'));
const days = z.object({ from: day, to: day });
const chosenDay = day.refine((value) => value >= '2000', says('realDate')).optional();

/** `from` and `to` come together, and outrank `preset`. */
const rangeQuery = z.object({
  preset: z.enum(PRESETS).default('last30'),
  from: chosenDay,
  to: chosenDay,
});
export type RangeQuery = z.output<typeof rangeQuery>;

/** `series` has a value for each of the `parts`. `before` is the total of the period before. */
const figure = z.object({ total: z.int(), before: z.int(), series: z.array(z.int()) });
export type Figure = z.output<typeof figure>;

const figures = z.object({
  timeZone: z.string(),
  today: day,
  range: days,
  before: days,
  step: z.enum(STEPS),
  parts: z.array(days),
  revenue: figure.extend({
    /** Those that brought money in the range. */
    methods: z.array(figure.extend({ method: z.enum(PAYMENT_METHODS) })),
    /** Of the money that arrived in the range, and in no total: what went back, and what waits. */
    returned: z.int(),
    inReview: z.int(),
  }),
  signUps: figure,
  /** Different learners, so the total is not the sum of the series. */
  active: figure,
  /** By when the trial began, and as things stand now. Each trial is one of the last three. */
  trials: z.object({ started: figure, paid: figure, undecided: figure, lapsed: figure }),
});
export type Figures = z.output<typeof figures>;

export const ENDING_DAYS = 14;
export const ENDING_KINDS = ['plan', 'trial'] as const;

const endingQuery = pageQuery.omit({ q: true }).extend({
  kind: z.enum(ENDING_KINDS).default('plan'),
});
export type EndingQuery = z.output<typeof endingQuery>;

/** The page is of the chosen kind, soonest first. */
const ending = pageOf(
  z.object({
    /** The period's. */
    id,
    learner: z.object({ id, name: z.string(), email: z.string() }),
    endsAt: instant,
    /** In the school's time zone. */
    endsOn: day,
    cancelled: z.boolean(),
  }),
).extend({ days: z.array(z.object({ day, plan: z.int(), trial: z.int() })) });
export type Ending = z.output<typeof ending>;

export const SET_UP_STEPS = ['name', 'mail', 'bank', 'content'] as const;
export type SetUpStep = (typeof SET_UP_STEPS)[number];

const readiness = z.object({
  done: z.record(z.enum(SET_UP_STEPS), z.boolean()),
  mail: z.enum(['sent', 'unset', 'failing']),
  failingJobs: z.array(z.string()),
});
export type Readiness = z.output<typeof readiness>;

export const dashboardContract = {
  'GET /admin/dashboard': endpoint({
    summary: "Revenue, sign-ups, active learners and trials for some of the school's days",
    access: 'admin',
    query: rangeQuery,
    response: figures,
  }),
  'GET /admin/dashboard/ending': endpoint({
    summary: 'The plans and trials that are about to end, with nothing to follow them',
    access: 'admin',
    query: endingQuery,
    response: ending,
  }),
  'GET /admin/dashboard/readiness': endpoint({
    summary: 'What the school has set up, and whether its mail and scheduled jobs work',
    access: 'admin',
    response: readiness,
  }),
};
