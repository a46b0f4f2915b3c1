export const PACKAGE_TYPES = ['trial', 'monthly', 'quarterly', 'yearly', 'forever'] as const;
export type PackageType = (typeof PACKAGE_TYPES)[number];

export const TRIAL_DAYS = 7;

/** What a package lasts unless the school says otherwise. */
export const USUAL_DAYS: Record<PackageType, number | null> = {
  trial: TRIAL_DAYS,
  monthly: 30,
  quarterly: 90,
  yearly: 365,
  forever: null,
};

/** Those that a learner can choose. */
export const ORDER_METHODS = ['card', 'bank', 'momo', 'stripe'] as const;
export type OrderMethod = (typeof ORDER_METHODS)[number];

export const PAYMENT_METHODS = [...ORDER_METHODS, 'user_register', 'admin_manual'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const CARD_KINDS = ['international', 'domestic'] as const;

/** `unpaid` means that the payment failed. */
export const ORDER_STATUSES = ['pending', 'paid', 'unpaid', 'cancelled', 'expired'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** Who told us that money moved. */
export const PAYMENT_SOURCES = ['sepay', 'statement', 'momo', 'stripe', 'admin'] as const;
export type PaymentSource = (typeof PAYMENT_SOURCES)[number];

/** `applied` paid an order. `review` waits for an admin, who may leave it `dismissed`. */
export const PAYMENT_STATUSES = ['applied', 'review', 'dismissed', 'refunded'] as const;

/**
 * Why a payment waits for an admin. `suggested`: the code was only found in the note's text.
 * `stranded`: it paid for an upgrade, and a period under that was refunded.
 */
export const PAYMENT_ISSUES = [
  'short',
  'over',
  'twice',
  'late',
  'unknown',
  'suggested',
  'mismatch',
  'changed',
  'stranded',
] as const;
export type PaymentIssue = (typeof PAYMENT_ISSUES)[number];

export const DISPUTE_STATES = ['open', 'won', 'lost'] as const;
export type DisputeState = (typeof DISPUTE_STATES)[number];

export const LEAST_PRICE = 1000;
export const MOST_MONEY = 99_999_999;
export const SWAP_EVERY_DAYS = 30;
