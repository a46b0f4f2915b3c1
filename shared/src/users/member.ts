import * as z from 'zod';
import { id, says, text } from '../validation/fields';

export const displayName = text(2, 40).refine(
  (name) => !/[@＠\n]|\p{Cf}/u.test(name),
  says('displayName'),
);

/** Someone as the public sees them. `name` is null until they have chosen one. */
export const member = z.object({
  id,
  name: z.string().nullable(),
  avatarUrl: z.string().nullable(),
  staff: z.boolean(),
});
export type Member = z.output<typeof member>;
