import type { Charge, Now } from './charge';
import type { Faults } from './faults';
import type { Notifier } from './notifier';

/** What the sandbox's APIs and pages share. */
export interface Provider {
  charges: Charge[];
  faults: Faults;
  notifier: Notifier;
  now: Now;
  pageOf: (chargeId: string) => string;
}
