import { z } from 'zod';
import { readContent } from '../files';

const text = z.string();

const script = z.strictObject({
  mark: text,
  class: text,
  posts: z.array(
    z.strictObject({ topic: text, title: text, body: text, comment: text, reply: text }),
  ),
  reviews: z.array(text),
  sentences: z.array(z.strictObject({ word: text, text, comment: text.optional() })),
  essay: text,
});

export type Script = z.output<typeof script>;

export const readScript = (): Script => readContent('demo', script);
