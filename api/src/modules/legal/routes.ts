import { type Route, route } from '../../http/route';
import { editPage, publishedPage, restorePage, writtenPage } from './service';

export const legalRoutes: Route[] = [
  route('GET /legal-pages/{page}', ({ params, query, language }) =>
    publishedPage({ page: params.page, language: query.language ?? language }),
  ),

  route('GET /admin/legal-pages/{page}/{language}', ({ params }) => writtenPage(params)),

  route('PUT /admin/legal-pages/{page}/{language}', ({ ctx, caller, params, body }) =>
    editPage(ctx, caller, params, body.body),
  ),

  route('DELETE /admin/legal-pages/{page}/{language}', ({ ctx, caller, params }) =>
    restorePage(ctx, caller, params),
  ),
];
