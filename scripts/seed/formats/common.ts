import { LEVELS } from '@hangil/shared/content/constants';
import { language } from '@hangil/shared/validation/fields';
import { z } from 'zod';

// A file's shape is checked here. Its values then go through the console's own schemas.

export const flag = z.stringbool().default(false);
export const number = z.coerce.number();

export const inThree = z.strictObject({ vi: z.string(), en: z.string(), ko: z.string() });
export const inAny = inThree.partial();
export const explained = inThree.partial({ ko: true });

/** Vietnamese is the plain text, which a reader with no translation of their own gets. */
export const others = <Texts extends { vi?: string }>({
  vi: _vi,
  ...rest
}: Texts): Omit<Texts, 'vi'> => rest;

export const heading = z.strictObject({
  name: inThree,
  description: inThree,
  language: language.default('ko'),
  level: z.enum(LEVELS).default('beginner'),
  free: flag,
});

export const headingInput = ({
  name,
  description,
  language: taught,
  level,
  free,
}: z.output<typeof heading>): object => ({
  name: name.vi,
  description: description.vi,
  translations: { name: others(name), description: others(description) },
  language: taught,
  level,
  free,
});
