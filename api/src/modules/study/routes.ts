import { RATINGS } from '@hangil/shared/study/exercises';
import * as z from 'zod';
import { type Route, route } from '../../http/route';
import { parseOrRefuse } from '../../platform/app-error';
import { groupProgress } from './progress-service';
import { listSentences, requestComment, withdrawRequest } from './sentence-service';
import { submitAnswer } from './service';

const selfRated = z.object({ given: z.enum(RATINGS) });

export const studyRoutes: Route[] = [
  route('POST /study/answers', ({ ctx, caller, body }) => {
    if (body.exercise === 'flashcard') parseOrRefuse(selfRated, body);
    return submitAnswer(ctx, caller, body);
  }),

  route('GET /study/sentences', ({ caller, query }) => listSentences(caller.id, query)),

  route('POST /study/sentences/{id}/comment-request', ({ ctx, caller, params }) =>
    requestComment(ctx, caller.id, params.id),
  ),

  route('DELETE /study/sentences/{id}/comment-request', ({ caller, params }) =>
    withdrawRequest(caller.id, params.id),
  ),

  route('GET /study/groups/{id}/progress', ({ caller, params }) =>
    groupProgress(caller.id, params.id),
  ),
];
