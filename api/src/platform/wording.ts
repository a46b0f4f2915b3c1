import type { ErrorCode } from '@hangil/shared/http/error-codes';
import type { Language } from '@hangil/shared/language/languages';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import { fill } from '@hangil/shared/messages/fill';
import { fieldErrors } from '@hangil/shared/validation/field-errors';
import en from '../locales/en.json';
import ko from '../locales/ko.json';
import vi from '../locales/vi.json';
import type { AppError } from './app-error';

export const wording: Record<Language, typeof en> = { vi, en, ko };

interface Failure {
  success: false;
  code: ErrorCode;
  message: string;
  errors?: Record<string, string>;
}

/** A refusal as the caller reads it. */
export function describeFailure({ code, details }: AppError, language: Language): Failure {
  const errors = details.issues && fieldErrors(details.issues, commonMessages[language].validation);
  const fields = Object.entries(errors ?? {}).map(([field, message]) => `${field}: ${message}`);
  const message = fill(wording[language].errors[code], {
    fields: fields.toReversed().slice(0, 3).join(' '),
    ...details.values,
  });
  return { success: false, code, message: message.trim(), errors };
}
