import { submitOverdue } from './modules/exams/service';
import type { Job } from './modules/jobs/service';
import { deliverMail } from './platform/mail/outbox';

/** The product's own jobs. Each is safe to repeat. */
export const jobs: readonly Job[] = [
  { name: 'mail-outbox', schedule: '* * * * *', run: deliverMail },
  { name: 'overdue-exams', schedule: '* * * * *', run: submitOverdue },
];
