import { PAYMENT_METHODS, type PaymentMethod, TRIAL_DAYS } from '@hangil/shared/billing/constants';
import type { QueryFilter } from 'mongoose';
import { after, DAY } from '../../platform/clock';
import type { Id } from '../../platform/database/model';
import type { Span } from '../../platform/database/span';
import { type PeriodRow, SubscriptionPeriod } from './model';
import { Payment } from './payment-model';

/** What paid for orders and stayed, by method; what went back; and what waits for an admin. */
export type Takings = Partial<Record<PaymentMethod | 'returned' | 'inReview', number>>;

const is = (field: string, value: string): object => ({ $eq: [field, value] });
const keptIf = (...conditions: object[]): { $sum: object } => ({
  $sum: { $cond: [{ $and: conditions }, { $subtract: ['$amount', '$refunded'] }, 0] },
});

export async function takingsIn(span: Span): Promise<Takings> {
  const byMethod = PAYMENT_METHODS.map((method): [string, { $sum: object }] => [
    method,
    keptIf(is('$method', method), is('$status', 'applied')),
  ]);
  const [takings = {}] = await Payment.aggregate<Takings>([
    { $match: { receivedAt: span } },
    {
      $group: {
        _id: null,
        ...Object.fromEntries(byMethod),
        inReview: keptIf(is('$status', 'review')),
        // A lost dispute takes the whole payment, with no refund recorded.
        returned: { $sum: { $cond: [is('$status', 'refunded'), '$amount', '$refunded'] } },
      },
    },
  ]);
  return takings;
}

export type Trials = Record<'started' | 'paid' | 'undecided' | 'lapsed', number>;

async function trialists(filter: QueryFilter<PeriodRow>): Promise<string[]> {
  const [found] = await SubscriptionPeriod.aggregate<{ ids: Id[] }>([
    { $match: { method: 'user_register', ...filter } },
    { $group: { _id: null, ids: { $push: '$userId' } } },
  ]);
  return found?.ids.map((id) => id.toString()) ?? [];
}

/** By when they began. One is paid while any money of its learner's stands, whenever that came. */
export async function trialsIn(spans: Span[], now: Date): Promise<Trials[]> {
  const [[paying], running, cohorts] = await Promise.all([
    Payment.aggregate<{ ids: Id[] }>([
      { $match: { status: 'applied' } },
      { $group: { _id: null, ids: { $addToSet: '$userId' } } },
    ]),
    trialists({ endsAt: { $gt: now }, startsAt: { $gte: after(now, -TRIAL_DAYS * DAY) } }),
    Promise.all(spans.map((startsAt) => trialists({ startsAt }))),
  ]);
  const [payers, onTrial] = [new Set(paying?.ids.map(String)), new Set(running)];
  return cohorts.map((ids) => {
    const unpaid = ids.filter((id) => !payers.has(id));
    const undecided = unpaid.filter((id) => onTrial.has(id)).length;
    const [started, lapsed] = [ids.length, unpaid.length - undecided];
    return { started, paid: started - unpaid.length, undecided, lapsed };
  });
}

export type LastPeriod = Pick<PeriodRow, '_id' | 'userId' | 'method' | 'cancelledAt'> & {
  endsAt: Date;
};

/** The last period of each learner whose access runs out before `until`, soonest first. */
export async function periodsEnding(now: Date, until: Date): Promise<LastPeriod[]> {
  const periods = await SubscriptionPeriod.find({ endsAt: { $gt: now, $lt: until } })
    .select('userId method endsAt cancelledAt')
    .sort({ endsAt: 1, _id: 1 })
    .lean<LastPeriod[]>();
  const renewed: Id[] = await SubscriptionPeriod.distinct('userId', {
    userId: { $in: periods.map(({ userId }) => userId) },
    endsAt: { $not: { $lt: until } },
  });
  const lastOf = new Map(periods.map((period) => [period.userId.toString(), period]));
  for (const userId of renewed) lastOf.delete(userId.toString());
  return periods.filter((period) => lastOf.get(period.userId.toString()) === period);
}
