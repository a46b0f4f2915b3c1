import type * as z from 'zod';
import { auditResource } from './audit/contract';
import { grantResource, orderResource, packageResource, paymentResource } from './billing/console';
import { assignmentResource, classResource, markingResource } from './classes/resources';
import { groupResource } from './content/schemas';
import { courseResource } from './courses/schemas';
import { blueprintResource, examResource } from './exams/schemas';
import { pointResource } from './grammar/schemas';
import { reviewResource } from './home/contract';
import { settingResource } from './settings/contract';
import { jobRunResource, scheduleResource } from './jobs/contract';
import {
  abuseReportResource,
  articleResource,
  moderatedCommentResource,
  moderatedPostResource,
  topicResource,
} from './sidewalk/console';
import { registrationResource } from './users/console';
import { userResource } from './users/schemas';
import { wordResource } from './vocabulary/schemas';

/** The console's resources, each served at `/api/admin/{name}`. */
export const resources = {
  users: userResource,
  registrations: registrationResource,
  settings: settingResource,
  packages: packageResource,
  'user-subscriptions': grantResource,
  orders: orderResource,
  payments: paymentResource,
  'vocabulary-groups': groupResource,
  words: wordResource,
  'grammar-groups': groupResource,
  'grammar-items': pointResource,
  courses: courseResource,
  'practice-exams': examResource,
  'exam-blueprints': blueprintResource,
  classes: classResource,
  assignments: assignmentResource,
  marking: markingResource,
  reviews: reviewResource,
  cron: scheduleResource,
  'cron-runs': jobRunResource,
  blog: articleResource,
  'blog-topics': topicResource,
  posts: moderatedPostResource,
  comments: moderatedCommentResource,
  'abuse-reports': abuseReportResource,
  'audit-log': auditResource,
};

export type Resources = typeof resources;
export type ResourceName = keyof Resources;
export type RecordOf<Name extends ResourceName> = z.output<Resources[Name]['record']>;
export type InputOf<Name extends ResourceName> = z.output<Resources[Name]['input']>;
export type FilterOf<Name extends ResourceName> = z.output<Resources[Name]['filter']>;
