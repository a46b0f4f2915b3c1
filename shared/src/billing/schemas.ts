import * as z from 'zod';
import { instant, language } from '../validation/fields';

export const subscription = z.object({
  status: z.enum(['trial', 'active', 'cancelled', 'expired']),
  languages: z.array(language),
  /** Null for a plan that never ends. */
  endsAt: instant.nullable(),
});
export type Subscription = z.output<typeof subscription>;
