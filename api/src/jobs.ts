import { nightlyBackup } from './modules/backups/service';
import { expireOrders, lookBackAtOrders, reconcileOrders } from './modules/billing/order-service';
import { remindOfEndingPlans } from './modules/billing/reminder-service';
import { submitOverdue } from './modules/exams/service';
import { refreshRankings } from './modules/home/ranking-service';
import type { Job } from './modules/jobs/service';
import { removeUnusedMedia } from './modules/media/clean-up-service';
import { remindToStudy } from './modules/today/reminder-service';
import { deliverMail } from './platform/mail/outbox';

/** The product's own jobs. Each is safe to repeat. */
export const jobs: readonly Job[] = [
  { name: 'mail-outbox', schedule: '* * * * *', run: deliverMail },
  { name: 'overdue-exams', schedule: '* * * * *', run: submitOverdue },
  { name: 'rankings', schedule: '*/10 * * * *', run: refreshRankings },
  { name: 'provider-reconciliation', schedule: '*/5 * * * *', run: reconcileOrders },
  { name: 'provider-look-back', schedule: '30 4 * * *', run: lookBackAtOrders },
  { name: 'stale-orders', schedule: '*/15 * * * *', run: expireOrders },
  { name: 'expiry-reminders', schedule: '0 9 * * *', run: remindOfEndingPlans },
  { name: 'study-reminders', schedule: '*/15 * * * *', run: remindToStudy },
  { name: 'unused-media', schedule: '30 3 * * 0', waits: true, run: removeUnusedMedia },
  nightlyBackup,
];
