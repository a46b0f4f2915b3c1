import { type Route, route } from '../../http/route';
import { flagQuestion, saveAnswer } from './answer-service';
import { presentAttempt, presentState } from './attempt-presenter';
import {
  finishSection,
  ownAttempt,
  readAttempt,
  scoreOwnEssay,
  startAttempt,
  submitAttempt,
} from './attempt-service';
import { examDetails, listExams } from './catalogue-service';
import { missedQuestions, retryQuestion } from './notebook-service';
import { reportQuestion } from './teaching/report-service';
import { cachedCatalogue } from '../content/catalogue-service';

const catalogue = cachedCatalogue(listExams);

export const examRoutes: Route[] = [
  route('GET /practice-tests', ({ ctx, visitor, query }) => catalogue(ctx, visitor, query)),

  route('GET /practice-tests/{id}', ({ ctx, caller, params }) =>
    examDetails(ctx, caller, params.id),
  ),

  route('POST /practice-tests/{id}/attempts', async ({ ctx, caller, params, body }) =>
    presentAttempt(ctx, await startAttempt(ctx, caller, params.id, body.mode ?? 'timed')),
  ),

  route('GET /attempts/{id}', async ({ ctx, caller, params }) =>
    presentAttempt(ctx, await readAttempt(ctx, caller, params.id)),
  ),

  route('GET /attempts/{id}/state', async ({ ctx, caller, params }) =>
    presentState(ctx, await readAttempt(ctx, caller, params.id)),
  ),

  route('PUT /attempts/{id}/answers/{questionId}', async ({ ctx, caller, params, body }) => {
    const { value, answeredAt } = await saveAnswer(ctx, caller, params, body);
    return {
      value,
      answeredAt: answeredAt.toISOString(),
      serverTime: ctx.clock.now().toISOString(),
    };
  }),

  route('PUT /attempts/{id}/flags/{questionId}', async ({ caller, params, body }) => ({
    flags: await flagQuestion(caller, params, body.flagged),
  })),

  route('POST /attempts/{id}/sections/{sectionId}/finish', async ({ ctx, caller, params }) =>
    presentAttempt(ctx, await finishSection(ctx, caller, params)),
  ),

  route('POST /attempts/{id}/submit', async ({ ctx, caller, params }) =>
    presentAttempt(ctx, await submitAttempt(ctx, caller, params.id)),
  ),

  route('PUT /attempts/{id}/self-scores/{questionId}', async ({ ctx, caller, params, body }) =>
    presentAttempt(ctx, await scoreOwnEssay(ctx, caller, params, body.scores)),
  ),

  route('PUT /attempts/{id}/reports/{questionId}', async ({ ctx, caller, params, body }) => ({
    id: await reportQuestion(
      ctx,
      await ownAttempt(ctx, caller, params.id),
      params.questionId,
      body,
    ),
  })),

  route('GET /study/missed-questions', ({ ctx, caller, query }) =>
    missedQuestions(ctx, caller.id, query),
  ),

  route('POST /study/missed-questions/{id}/answer', ({ ctx, caller, params, body }) =>
    retryQuestion(ctx, caller.id, params.id, body.value),
  ),
];
