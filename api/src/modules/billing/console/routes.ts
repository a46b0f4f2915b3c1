import { resources } from '@hangil/shared/resources';
import { crudRoutes, presentOne } from '../../../http/crud';
import { type Route, route } from '../../../http/route';
import type { Caller } from '../../../platform/caller';
import { recordChange } from '../../audit/service';
import { packagesResource } from '../package-service';
import { cancelPlan, extendPlan } from './grant-service';
import { grantsResource } from './grant-resource';
import { ordersResource, paymentsResource } from './resources';
import {
  applyPayment,
  closeByAdmin,
  confirmOrder,
  dismissPayment,
  recordReversal,
} from './review-service';
import type { Decision } from './settle';

const decisionOf = ({ id }: Caller, { note }: { note?: string }): Decision => ({
  actorId: id,
  note,
});

export const billingConsoleRoutes: Route[] = [
  ...crudRoutes('packages', resources.packages, packagesResource, recordChange),
  ...crudRoutes(
    'user-subscriptions',
    resources['user-subscriptions'],
    grantsResource,
    recordChange,
  ),
  ...crudRoutes('orders', resources.orders, ordersResource, recordChange),
  ...crudRoutes('payments', resources.payments, paymentsResource, recordChange),

  route('POST /admin/orders/{id}/confirm', async ({ ctx, caller, params, body }) =>
    presentOne(ctx, ordersResource, await confirmOrder(ctx, decisionOf(caller, body), params.id)),
  ),

  route('POST /admin/orders/{id}/cancel', async ({ ctx, caller, params, body }) =>
    presentOne(ctx, ordersResource, await closeByAdmin(ctx, decisionOf(caller, body), params.id)),
  ),

  route('POST /admin/payments/{id}/apply', async ({ ctx, caller, params, body }) =>
    presentOne(
      ctx,
      paymentsResource,
      await applyPayment(ctx, decisionOf(caller, body), params.id, body.orderId),
    ),
  ),

  route('POST /admin/payments/{id}/dismiss', async ({ ctx, caller, params, body }) =>
    presentOne(
      ctx,
      paymentsResource,
      await dismissPayment(ctx, decisionOf(caller, body), params.id),
    ),
  ),

  route('PUT /admin/payments/{id}/reversal', async ({ ctx, caller, params, body }) =>
    presentOne(
      ctx,
      paymentsResource,
      await recordReversal(ctx, decisionOf(caller, body), params.id, body),
    ),
  ),

  route('POST /admin/user-subscriptions/{id}/extend', async ({ ctx, caller, params, body }) =>
    presentOne(
      ctx,
      grantsResource,
      await extendPlan(ctx, decisionOf(caller, body), params.id, body),
    ),
  ),

  route('POST /admin/user-subscriptions/{id}/cancel', async ({ ctx, caller, params, body }) =>
    presentOne(
      ctx,
      grantsResource,
      await cancelPlan(ctx, decisionOf(caller, body), params.id, body.immediately),
    ),
  ),
];
