import type { pageQuery } from '@hangil/shared/http/endpoint';
import type * as z from 'zod';
import { resources } from '@hangil/shared/resources';
import { crudRoutes } from '../../http/crud';
import { Download } from '../../http/download';
import { type Route, route } from '../../http/route';
import { found } from '../../platform/app-error';
import { cached } from '../../platform/database/cached';
import { listRows, sliceFor } from '../../platform/database/list';
import { presentDescribed } from '../../platform/database/model';
import { recordChange } from '../audit/service';
import { asJpeg } from '../media/service';
import { articlesResource } from './blog-service';
import { deleteOwnComment, editComment, writeComment } from './comment-service';
import { readFeed } from './feed-service';
import { Topic } from './model';
import { abuseReportsResource, commentsResource, postsResource } from './moderation';
import { deleteOwnPost, editPost, shownPost, writePost } from './post-service';
import { firstPictureOf, presentComments, presentPost } from './presenter';
import { reportAbuse, setLike } from './reaction-service';
import { readThread } from './thread-service';
import { topicsResource } from './topic-service';

const reactions = (['post', 'comment'] as const).flatMap((kind) => [
  route(`PUT /${kind}s/{id}/like`, ({ ctx, caller, params, body }) =>
    setLike(ctx, caller, [kind, params.id], body.liked),
  ),
  route(`PUT /${kind}s/{id}/report`, async ({ ctx, caller, params, body }) => {
    await reportAbuse(ctx, caller, [kind, params.id], body);
    return params;
  }),
]);

const listTopics = cached(async (_, { q, page, perPage }: z.output<typeof pageQuery>) => {
  const { rows, total } = await listRows(
    Topic,
    { q },
    sliceFor({ page, perPage }, { createdAt: 1 }),
  );
  return { items: rows.map(presentDescribed), total };
});

export const sidewalkRoutes: Route[] = [
  route('GET /topics', ({ ctx, query }) => listTopics(ctx, query)),

  route('GET /posts', ({ ctx, visitor, query }) => readFeed(ctx, visitor, query)),

  route('GET /posts/{id}', async ({ ctx, visitor, params }) =>
    presentPost(ctx, visitor, await shownPost(params.id)),
  ),

  route('GET /posts/{id}/picture', async ({ params }) => {
    return new Download(await asJpeg(found(firstPictureOf(await shownPost(params.id)))));
  }),

  route('POST /posts', async ({ ctx, caller, body }) =>
    presentPost(ctx, caller, await writePost(ctx, caller, body)),
  ),

  route('PUT /posts/{id}', async ({ ctx, caller, params, body }) =>
    presentPost(ctx, caller, await editPost(ctx, caller, params.id, body)),
  ),

  route('DELETE /posts/{id}', async ({ caller, params }) => {
    await deleteOwnPost(caller, params.id);
    return params;
  }),

  route('GET /posts/{id}/comments', async ({ ctx, visitor, params, query }) => {
    const { rows, total, next } = await readThread(params.id, query);
    return { items: await presentComments(ctx, visitor, rows), total, next };
  }),

  route('POST /posts/{id}/comments', async ({ ctx, caller, params, body }) =>
    found(
      (await presentComments(ctx, caller, [await writeComment(ctx, caller, params.id, body)]))[0],
    ),
  ),

  route('PUT /comments/{id}', async ({ ctx, caller, params, body }) =>
    found(
      (
        await presentComments(ctx, caller, [await editComment(ctx, caller, params.id, body.body)])
      )[0],
    ),
  ),

  route('DELETE /comments/{id}', async ({ caller, params }) => {
    await deleteOwnComment(caller, params.id);
    return params;
  }),

  ...reactions,
  ...crudRoutes('blog', resources.blog, articlesResource, recordChange),
  ...crudRoutes('blog-topics', resources['blog-topics'], topicsResource, recordChange),
  ...crudRoutes('posts', resources.posts, postsResource, recordChange),
  ...crudRoutes('comments', resources.comments, commentsResource, recordChange),
  ...crudRoutes('abuse-reports', resources['abuse-reports'], abuseReportsResource, recordChange),
];
