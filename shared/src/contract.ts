import * as z from 'zod';
import { auditContract } from './audit/contract';
import { authContract } from './auth/contract';
import { backupsContract } from './backups/contract';
import { billingConsoleContract } from './billing/console';
import { billingContract } from './billing/contract';
import { webhooksContract } from './billing/webhooks';
import { statementContract } from './billing/statement';
import { classesContract } from './classes/contract';
import { classTeachingContract } from './classes/teaching-contract';
import { coursesContract } from './courses/contract';
import { dashboardContract } from './dashboard/contract';
import { examsContract } from './exams/contract';
import { examTeachingContract } from './exams/teaching-contract';
import { grammarContract } from './grammar/contract';
import { homeContract } from './home/contract';
import { endpoint } from './http/endpoint';
import { jobsContract } from './jobs/contract';
import { legalContract } from './legal/contract';
import { mediaContract } from './media/contract';
import { notificationsContract } from './notifications/contract';
import { progressContract } from './progress/contract';
import { settingsContract } from './settings/contract';
import { moderationContract } from './sidewalk/console';
import { sidewalkContract } from './sidewalk/contract';
import { studyContract } from './study/contract';
import { todayContract } from './today/contract';
import { usersConsoleContract } from './users/console';
import { profileContract } from './users/profile';
import { rosterContract } from './users/roster';
import { vocabularyContract } from './vocabulary/contract';

/** Every route under `/api` but the console's resources, named as `METHOD /path`. */
export const contract = {
  'GET /health': endpoint({
    summary: 'Answers 200 once the database does',
    access: 'public',
    openDuringMaintenance: true,
    response: z.object({ status: z.literal('ok') }),
  }),
  'GET /openapi.json': endpoint({
    summary: 'This document',
    access: 'public',
    openDuringMaintenance: true,
    response: z.object({ openapi: z.string() }),
  }),
  ...authContract,
  ...settingsContract,
  ...backupsContract,
  ...mediaContract,
  ...billingContract,
  ...billingConsoleContract,
  ...webhooksContract,
  ...statementContract,
  ...vocabularyContract,
  ...grammarContract,
  ...studyContract,
  ...examsContract,
  ...examTeachingContract,
  ...coursesContract,
  ...classesContract,
  ...classTeachingContract,
  ...sidewalkContract,
  ...moderationContract,
  ...notificationsContract,
  ...profileContract,
  ...usersConsoleContract,
  ...rosterContract,
  ...jobsContract,
  ...legalContract,
  ...auditContract,
  ...homeContract,
  ...dashboardContract,
  ...todayContract,
  ...progressContract,
};

export type Routes = typeof contract;
export type RouteKey = keyof Routes;
