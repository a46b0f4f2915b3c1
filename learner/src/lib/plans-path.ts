import type { Subscription } from '@hangil/shared/billing/schemas';
import type { Language } from '@hangil/shared/language/languages';

export const PLANS_PATH = '/subscription-registration';
export const UPGRADE_PATH = '/language-upgrade';
export const PAYMENTS_PATH = '/profile?tab=payment-management';

/** `path`, with these languages chosen and a way back to `next` after paying. */
export function withWish(path: string, languages: Language[], next: string): string {
  const query = new URLSearchParams(languages.map((language) => ['language', language]));
  if (next !== '/') query.set('next', next);
  return [path, query.toString()].filter(Boolean).join('?');
}

export const isRunning = (
  subscription: Subscription | null | undefined,
): subscription is Subscription & { status: 'trial' | 'active' | 'cancelled' } =>
  Boolean(subscription) && subscription?.status !== 'expired';

/** A second plan would only start when the first ends, so a running one is changed instead. */
export const needsOtherLanguage = (
  subscription: Subscription | null | undefined,
  language: Language,
): boolean => isRunning(subscription) && !subscription.languages.includes(language);
