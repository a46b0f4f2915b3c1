import { abuseReports } from './abuse-reports';
import { assignments } from './assignments';
import { auditLog } from './audit-log';
import { blog } from './blog';
import { blogTopics } from './blog-topics';
import { classes } from './classes';
import { comments } from './comments';
import { marking } from './marking';
import { cron } from './cron';
import { posts } from './posts';
import { registrations } from './registrations';
import { reviews } from './reviews';
import { courses } from './courses';
import { examBlueprints } from './exam-blueprints';
import { grammarItems } from './grammar-items';
import { grammarGroups, vocabularyGroups } from './groups';
import { orders } from './orders';
import { packages } from './packages';
import { payments } from './payments';
import { practiceExams } from './practice-exams';
import { settings } from './settings';
import { userSubscriptions } from './user-subscriptions';
import { users } from './users';
import { words } from './words';

export const consoleResources = [
  classes,
  assignments,
  marking,
  courses,
  vocabularyGroups,
  words,
  grammarGroups,
  grammarItems,
  practiceExams,
  examBlueprints,
  orders,
  payments,
  userSubscriptions,
  packages,
  blog,
  blogTopics,
  posts,
  comments,
  abuseReports,
  reviews,
  settings,
  auditLog,
  cron,
  users,
  registrations,
];
