import { endOf } from '@hangil/shared/billing/periods';
import type { Resources } from '@hangil/shared/resources';
import { listRows } from '../../../platform/database/list';
import { presentStamps, stampsAt } from '../../../platform/database/model';
import type { ResourceService } from '../../../platform/resource-service';
import { idsMatching } from '../../users/service';
import { type PeriodRow, SubscriptionPeriod } from '../model';
import { ordersOfPeriods, presentPeriod } from '../presenter';
import { learnersOf } from './people';
import { periodColumns } from './sheets';
import { grantPlan } from './grant-service';

export const grantsResource: ResourceService<Resources['user-subscriptions'], PeriodRow> = {
  async list({ q, state, ...filter }, slice, ctx) {
    const now = ctx.clock.now();
    const states = {
      running: { startsAt: { $lte: now }, endsAt: { $not: { $lte: now } } },
      waiting: { startsAt: { $gt: now } },
      ended: { endsAt: { $lte: now } },
    };
    const named = q && { $and: [{ userId: { $in: await idsMatching(q) } }] };
    // A period has no time of creation but that in its id.
    const { createdAt, ...sort } = slice.sort;
    return listRows(
      SubscriptionPeriod,
      { ...filter, ...named, ...(state && states[state]) },
      { ...slice, sort: createdAt ? { _id: createdAt } : sort },
    );
  },
  find: (id) => SubscriptionPeriod.findById(id).lean(),
  columns: periodColumns,
  create: (ctx, input, caller) => grantPlan(ctx, caller.id, input),
  async present(ctx, periods) {
    const [orderOf, learnerOf, now] = [
      await ordersOfPeriods(periods),
      await learnersOf(periods),
      ctx.clock.now(),
    ];
    return periods.map((period) => {
      const order = orderOf(period);
      return {
        ...presentStamps({ _id: period._id, ...stampsAt(order?.paidAt ?? period.startsAt) }),
        ...presentPeriod(period, order),
        userId: period.userId.toString(),
        learner: learnerOf(period),
        packageId: order?.packageId?.toString() ?? null,
        state:
          period.startsAt > now ? 'waiting' : endOf(period) > now.getTime() ? 'running' : 'ended',
        cancelled: Boolean(period.cancelledAt),
        amount: order?.amount ?? 0,
        note: order?.note ?? '',
      };
    });
  },
};
