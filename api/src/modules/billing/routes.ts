import { type Route, route } from '../../http/route';
import { orderPlan, orderUpgrade } from './checkout-service';
import { offeredMethods } from './methods';
import { cancelOrder, checkOrder, claimOrder, ownOrder, ownOrders } from './order-service';
import { packagesOnSale } from './package-service';
import { orderPresenter, presentOrder, presentWayToPay } from './presenter';
import { changeLanguages, planOf, quoteFor, setCancelled } from './subscription-service';
import { cached } from '../../platform/database/cached';

const onSale = cached((_, query: Parameters<typeof packagesOnSale>[0]) => packagesOnSale(query));

export const billingRoutes: Route[] = [
  route('GET /packages', ({ ctx, query }) => onSale(ctx, query)),

  route('GET /payment-methods', async ({ ctx }) => {
    const items = await offeredMethods(ctx);
    return { items, total: items.length };
  }),

  route('POST /orders', async ({ ctx, caller, language, body }) =>
    presentOrder(await orderPlan(ctx, { id: caller.id, language }, body)),
  ),

  route('GET /orders', async ({ ctx, caller, query }) => {
    const { rows, total } = await ownOrders(ctx, caller.id, query);
    const show = await orderPresenter(rows);
    return { items: rows.map((order) => ({ ...show(order), ...presentWayToPay(order) })), total };
  }),

  route('GET /orders/{id}', async ({ ctx, caller, params }) =>
    presentOrder(await ownOrder(ctx, caller.id, params.id)),
  ),

  route('POST /orders/{id}/check', async ({ ctx, caller, params }) =>
    presentOrder(await checkOrder(ctx, caller.id, params.id)),
  ),

  route('POST /orders/{id}/claim', async ({ ctx, caller, params }) =>
    presentOrder(await claimOrder(ctx, caller.id, params.id)),
  ),

  route('POST /orders/{id}/cancel', async ({ ctx, caller, params }) =>
    presentOrder(await cancelOrder(ctx, (await ownOrder(ctx, caller.id, params.id))._id)),
  ),

  route('GET /subscription', ({ ctx, caller }) => planOf(ctx, caller.id)),

  route('PUT /subscription/cancellation', async ({ ctx, caller, body }) => {
    await setCancelled(ctx, caller.id, caller.id, body.cancelled);
    return planOf(ctx, caller.id);
  }),

  route('POST /subscription/quote', ({ ctx, caller, body }) =>
    quoteFor(ctx, caller.id, body.languages),
  ),

  route('PUT /subscription/languages', async ({ ctx, caller, body }) => {
    await changeLanguages(ctx, caller.id, body.languages);
    return planOf(ctx, caller.id);
  }),

  route('POST /subscription/upgrade', async ({ ctx, caller, language, body }) =>
    presentOrder(await orderUpgrade(ctx, { id: caller.id, language }, body)),
  ),
];
