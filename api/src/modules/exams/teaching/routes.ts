import { resources } from '@hangil/shared/resources';
import { crudRoutes } from '../../../http/crud';
import { Download } from '../../../http/download';
import { type Route, route } from '../../../http/route';
import { sheetDownload } from '../../../http/sheet-download';
import { found } from '../../../platform/app-error';
import { recordChange } from '../../audit/service';
import { workScopeOf } from '../../classrooms/service';
import { examsResource } from '../authoring-service';
import { blueprintsResource } from '../blueprint-service';
import { presentPaper } from '../paper-presenter';
import { draftPaper, withQuestions } from '../versions';
import { exportResults } from './export-service';
import { previewRegrade, regrade } from './regrade-service';
import { listReports, reportColumns, resolveReport } from './report-service';
import { listAttempts, markAnswer, presentForStaff, submittedAttempt } from './results-service';
import { statisticsOf } from './statistics-service';

export const examTeachingRoutes: Route[] = [
  ...crudRoutes('practice-exams', resources['practice-exams'], examsResource, recordChange),
  ...crudRoutes('exam-blueprints', resources['exam-blueprints'], blueprintsResource, recordChange),

  route('GET /admin/practice-exams/{id}/preview', async ({ ctx, caller, params }) => {
    const paper = await draftPaper(found(await examsResource.find(params.id, caller, ctx)));
    return presentPaper(ctx, withQuestions(paper), { examId: params.id, submitted: false });
  }),

  route('GET /admin/attempts', ({ ctx, caller, query }) => listAttempts(ctx, caller, query)),

  route('GET /admin/attempts/{id}', async ({ ctx, caller, params }) =>
    presentForStaff(ctx, await submittedAttempt(caller, params.id)),
  ),

  route('PUT /admin/attempts/{id}/marks/{questionId}', async ({ ctx, caller, params, body }) =>
    presentForStaff(ctx, await markAnswer(ctx, caller, params, body)),
  ),

  route(
    'GET /admin/practice-exams/{id}/results',
    async ({ ctx, caller, params, query, language }) =>
      new Download(await exportResults(ctx, await workScopeOf(caller), params.id, query, language)),
  ),

  route('GET /admin/practice-exams/{id}/statistics', async ({ ctx, caller, params, query }) =>
    statisticsOf(ctx, await workScopeOf(caller), params.id, query.version),
  ),

  route('GET /admin/practice-exams/{id}/regrade', ({ ctx, caller, params }) =>
    previewRegrade(ctx, caller, params.id),
  ),

  route('POST /admin/practice-exams/{id}/regrade', ({ ctx, caller, params, body }) =>
    regrade(ctx, caller, params.id, body.version),
  ),

  route('GET /admin/question-reports', async ({ caller, query }) =>
    listReports({ ...query, ...(await workScopeOf(caller)) }),
  ),

  route(
    'GET /admin/question-reports/export',
    async ({ ctx, caller, query: { format, ...filter }, language }) => {
      const scope = await workScopeOf(caller);
      const { items } = await listReports({ ...filter, ...scope, page: 1, perPage: 0 });
      return sheetDownload('question-reports', format, await reportColumns(ctx, language), items);
    },
  ),
  route('PUT /admin/question-reports/{id}', ({ ctx, caller, params, body }) =>
    resolveReport(ctx, caller, params.id, body.resolved),
  ),
];
