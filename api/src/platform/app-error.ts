import type { ErrorCode } from '@hangil/shared/http/error-codes';
import type { MessageValues } from '@hangil/shared/messages/fill';
import type { ValidationKey } from '@hangil/shared/messages/messages';
import type * as z from 'zod';

interface Details {
  /** For the placeholders in the code's wording. */
  values?: MessageValues;
  issues?: readonly z.core.$ZodIssue[];
  retryAfterSeconds?: number;
}

/** A refusal that the caller should hear about. It is put into their language on the way out. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly details: Details;

  constructor(code: ErrorCode, details: Details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

/** A refusal that marks one field of the form. */
export function fieldError(
  field: string,
  message: ValidationKey,
  code: ErrorCode = 'validation_failed',
): AppError {
  return new AppError(code, { issues: [{ code: 'custom', path: [field], message }] });
}

export function found<Row>(row: Row | null | undefined): Row {
  if (row === null || row === undefined) throw new AppError('not_found');
  return row;
}

export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (!result.success) throw new AppError('validation_failed', { issues: result.error.issues });
  return result.data;
}
