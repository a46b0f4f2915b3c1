import * as z from 'zod';
import { type Language, LANGUAGES } from '../language/languages';
import type { ValidationKey } from '../messages/messages';

// Zod's compiled parsers need `eval`, which the pages' Content-Security-Policy forbids.
z.config({ jitless: 'document' in globalThis });

/** A schema's message is a key of the `validation` wording, checked here by the compiler. */
export const says = (key: ValidationKey): { error: ValidationKey } => ({ error: key });

// oxlint-disable-next-line no-control-regex -- these characters are what the rule looks for
const CONTROL_CHARACTERS = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f]|\p{Surrogate}/u;

/** Text as it is stored: NFC and trimmed, before its length is counted. */
export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .normalize('NFC')
    .trim()
    .min(min)
    .max(max)
    .refine((value) => !CONTROL_CHARACTERS.test(value), says('controlCharacters'));
}

/** Text that may be left out. Forms send null for a cleared field, which is stored as empty. */
export function optionalText(max: number): z.ZodOptional<z.ZodType<string, string | null>> {
  return text(0, max)
    .nullable()
    .transform((value) => value ?? '')
    .optional();
}

/** One text for each language, without the empty ones. */
export function textByLanguage(
  max: number,
): z.ZodType<Partial<Record<Language, string>>, Partial<Record<Language, string | null>>> {
  const one = optionalText(max);
  return z.strictObject({ vi: one, en: one, ko: one }).transform(({ vi, en, ko }) => ({
    ...(vi && { vi }),
    ...(en && { en }),
    ...(ko && { ko }),
  }));
}

export const id = z.string().regex(/^[0-9a-f]{24}$/, says('invalid'));
export const language = z.enum(LANGUAGES);
export const instant = z.iso.datetime({ offset: true });
export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email(says('e0001')));
export const textsByLanguage = z.partialRecord(language, z.string());

/** A value that travels as JSON text, as in a query string or a multipart field. */
export function jsonText<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodType<z.output<Schema>, string> {
  return z
    .string()
    .transform((value, context): unknown => {
      try {
        return JSON.parse(value);
      } catch {
        context.addIssue({ code: 'custom', message: says('json').error });
        return z.NEVER;
      }
    })
    .pipe(schema);
}

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

export const timeZone = text(1, 60).refine(isTimeZone, says('timezone'));
