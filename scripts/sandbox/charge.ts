import { randomBytes, randomInt } from 'node:crypto';
import type { Notification } from './notifier';

export type Now = () => Date;

/** Fields that replace a notification's own before it is signed. */
export type Changes = Record<string, unknown>;

export type ChargeStatus = 'open' | 'paid' | 'failed' | 'expired';

/** One payment that a school asked a provider for. Each change gives the notification of it. */
export interface Charge {
  readonly provider: 'MoMo' | 'Stripe';
  /** The last part of its page's address. */
  readonly id: string;
  /** What the school called it. */
  readonly references: string[];
  readonly description: string;
  readonly amount: number;
  readonly language: string;
  readonly accepts: readonly ('card' | 'wallet')[];
  readonly status: ChargeStatus;
  pay: (changes?: Changes) => Notification;
  fail: (changes?: Changes) => Notification;
  expire: (changes?: Changes) => Notification;
  /** The buyer gives up. */
  cancel: () => Notification | undefined;
  /** Where the buyer's browser goes on leaving the page. */
  returnUrl: () => string;
}

export const newId = (prefix: string): string => `${prefix}_${randomBytes(12).toString('hex')}`;

/** Beyond 32 bits, and random, since a school remembers the numbers of earlier sandboxes. */
export const newNumber = (): number => randomInt(2 ** 32, 2 ** 47);
