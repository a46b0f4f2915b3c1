import { z } from 'zod';

/** `topic` is the English name of one in topics.json. */
export const articleFile = z.strictObject({
  title: z.string(),
  topic: z.string(),
  html: z.string(),
});
