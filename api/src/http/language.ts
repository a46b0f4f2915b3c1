import { type Language, languageOfTag } from '@hangil/shared/language/languages';
import type { Request } from 'express';

/** The first of our languages that the caller accepts. The front ends send the interface's. */
export function requestedLanguage(req: Request): Language | undefined {
  return req.acceptsLanguages().map(languageOfTag).find(Boolean);
}

/** A caller who names no language is a program, whose author reads the API in English. */
export const answerLanguage = (req: Request): Language => requestedLanguage(req) ?? 'en';
