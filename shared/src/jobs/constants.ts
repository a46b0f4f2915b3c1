/** The product's own jobs. A schedule can name nothing else. */
export const JOB_NAMES = [
  'expiry-reminders',
  'mail-outbox',
  'nightly-backup',
  'overdue-exams',
  'provider-look-back',
  'provider-reconciliation',
  'rankings',
  'stale-orders',
  'study-reminders',
  'unused-media',
] as const;
export type JobName = (typeof JOB_NAMES)[number];

export const RUN_STATUSES = ['running', 'succeeded', 'failed', 'interrupted'] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

/** What a run can count. Each has a label in `jobFigures`. */
export const JOB_FIGURES = [
  'sent',
  'failed',
  'submitted',
  'active',
  'checked',
  'unanswered',
  'expired',
  'reminded',
  'saved',
  'removed',
  'unused',
] as const;
export type JobResult = Partial<Record<(typeof JOB_FIGURES)[number], number>>;

/** Where a mail program posts to stop study reminders, and the page that asks a person first. */
export const UNSUBSCRIBE_ROUTE = '/api/study/unsubscribe';
export const UNSUBSCRIBE_PAGE = '/unsubscribe';
