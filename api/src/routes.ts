import './assembly';
import { openApiDocument } from './http/openapi';
import { type Route, route } from './http/route';
import { jobs } from './jobs';
import { accountRoutes } from './modules/account/routes';
import { auditLogRoutes } from './modules/audit-log/routes';
import { authRoutes } from './modules/auth/routes';
import { backupRoutes } from './modules/backups/routes';
import { billingConsoleRoutes } from './modules/billing/console/routes';
import { webhookRoutes } from './modules/billing/providers/routes';
import { billingRoutes } from './modules/billing/routes';
import { statementRoutes } from './modules/billing/statement/routes';
import { classRoutes } from './modules/classes/routes';
import { courseRoutes } from './modules/courses/routes';
import { dashboardRoutes } from './modules/dashboard/routes';
import { examImportRoutes } from './modules/exams/import/routes';
import { examRoutes } from './modules/exams/routes';
import { examTeachingRoutes } from './modules/exams/teaching/routes';
import { grammarImportRoutes } from './modules/grammar/import/routes';
import { grammarRoutes } from './modules/grammar/routes';
import { homeRoutes } from './modules/home/routes';
import { jobRoutes } from './modules/jobs/routes';
import { legalRoutes } from './modules/legal/routes';
import { mediaRoutes } from './modules/media/routes';
import { memberRoutes } from './modules/members/routes';
import { progressRoutes } from './modules/progress/routes';
import { rosterRoutes } from './modules/rosters/routes';
import { settingsRoutes } from './modules/settings/routes';
import { sidewalkRoutes } from './modules/sidewalk/routes';
import { studyRoutes } from './modules/study/routes';
import { systemRoutes } from './modules/system/routes';
import { todayRoutes } from './modules/today/routes';
import { wordImportRoutes } from './modules/vocabulary/import/routes';
import { vocabularyRoutes } from './modules/vocabulary/routes';

let document: ReturnType<typeof openApiDocument> | undefined;

/** Every route under `/api`. */
export const routes: readonly Route[] = [
  route('GET /openapi.json', () => (document ??= openApiDocument(routes))),
  ...systemRoutes,
  ...backupRoutes,
  ...authRoutes,
  ...settingsRoutes,
  ...mediaRoutes,
  ...billingRoutes,
  ...billingConsoleRoutes,
  ...webhookRoutes,
  ...statementRoutes,
  ...vocabularyRoutes,
  ...wordImportRoutes,
  ...grammarRoutes,
  ...grammarImportRoutes,
  ...studyRoutes,
  ...examRoutes,
  ...examImportRoutes,
  ...examTeachingRoutes,
  ...courseRoutes,
  ...classRoutes,
  ...memberRoutes,
  ...sidewalkRoutes,
  ...accountRoutes,
  ...rosterRoutes,
  ...jobRoutes(jobs),
  ...legalRoutes,
  ...auditLogRoutes,
  ...homeRoutes,
  ...dashboardRoutes,
  ...todayRoutes,
  ...progressRoutes,
];
