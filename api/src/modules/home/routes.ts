import { resources } from '@hangil/shared/resources';
import { crudRoutes } from '../../http/crud';
import { type Route, route } from '../../http/route';
import { recordChange } from '../audit/service';
import { eraseReview, ownReview, reviewsResource, writeReview } from '../reviews/service';
import { homeFor } from './service';

export const homeRoutes: Route[] = [
  route('GET /home', ({ ctx, visitor }) => homeFor(ctx, visitor)),

  route('GET /review', ({ caller }) => ownReview(caller)),

  route('PUT /review', async ({ ctx, caller, body }) => {
    await writeReview(ctx, caller, body);
    return ownReview(caller);
  }),

  route('DELETE /review', async ({ caller }) => {
    await eraseReview(caller.id);
    return ownReview(caller);
  }),

  ...crudRoutes('reviews', resources.reviews, reviewsResource, recordChange),
];
