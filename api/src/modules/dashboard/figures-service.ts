import { PAYMENT_METHODS } from '@hangil/shared/billing/constants';
import type { Figure, Figures, RangeQuery } from '@hangil/shared/dashboard/contract';
import {
  cut,
  type Days,
  daysBefore,
  lengthOf,
  LONGEST_RANGE_DAYS,
  presetDays,
  stepOf,
} from '@hangil/shared/dashboard/range';
import { addDays, dayIn, startOfDay } from '@hangil/shared/study/day';
import { fieldError } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import type { Span } from '../../platform/database/span';
import { type Takings, takingsIn, type Trials, trialsIn } from '../billing/figures-service';
import { readSettings } from '../settings/service';
import { signUpsIn } from '../users/figures-service';
import { activeLearners } from './active-learners';

function chosenDays({ preset, from, to }: RangeQuery, today: string): Days {
  if (!from && !to) return presetDays(preset, today);
  if (!from || !to) throw fieldError(from ? 'to' : 'from', 'required');
  if (to < from) throw fieldError('to', 'rangeOrder');
  if (to > today) throw fieldError('to', 'rangeFuture');
  if (lengthOf({ from, to }) > LONGEST_RANGE_DAYS) throw fieldError('from', 'rangeLength');
  return { from, to };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The first value is that of the period before. */
const figureOf = ([before = 0, ...series]: number[]): Figure => ({
  total: sum(series),
  before,
  series,
});

function revenueOf(takings: Takings[]): Figures['revenue'] {
  const of = (...names: (keyof Takings)[]): Figure =>
    figureOf(takings.map((one) => sum(names.map((name) => one[name] ?? 0))));
  return {
    ...of(...PAYMENT_METHODS),
    methods: PAYMENT_METHODS.map((method) => ({ method, ...of(method) })).filter(
      ({ total }) => total > 0,
    ),
    returned: of('returned').total,
    inReview: of('inReview').total,
  };
}

export async function figuresOf(ctx: Context, query: RangeQuery): Promise<Figures> {
  const [{ timezone: timeZone }, now] = [await readSettings(ctx), ctx.clock.now()];
  const today = dayIn(timeZone, now);
  const range = chosenDays(query, today);
  const [before, step] = [daysBefore(range), stepOf(range)];
  const parts = cut(range, step);
  // Cut here, since MongoDB refuses some names of time zones that the settings accept.
  const endOf = ({ to }: Days): Date => startOfDay(timeZone, addDays(to, 1));
  const spans = [before, ...parts].map((days): Span => ({
    $gte: startOfDay(timeZone, days.from),
    $lt: endOf(days),
  }));
  const [active, takings, signUps, trials] = await Promise.all([
    activeLearners(spans, endOf(range)),
    Promise.all(spans.map(takingsIn)),
    Promise.all(spans.map(signUpsIn)),
    trialsIn(spans, now),
  ]);
  const counted = (name: keyof Trials): Figure => figureOf(trials.map((one) => one[name]));
  return {
    timeZone,
    today,
    range,
    before,
    step,
    parts,
    revenue: revenueOf(takings),
    signUps: figureOf(signUps),
    active,
    trials: {
      started: counted('started'),
      paid: counted('paid'),
      undecided: counted('undecided'),
      lapsed: counted('lapsed'),
    },
  };
}
