import type { CommonMessages } from '../messages/messages';
import { isObject } from '../validation/json';
import type { ErrorCode } from './error-codes';

type Wording = CommonMessages['requestErrors'];

/** A failed request. Its message is ready to show, in the reader's language. */
export class RequestError extends Error {
  /** 0 when no answer came. */
  readonly status: number;
  readonly code: string | undefined;
  readonly errors: Record<string, string>;

  constructor(message: string, status = 0, code?: string, errors: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }

  /** The same request may well succeed later. */
  get transient(): boolean {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

export function hasErrorCode(error: unknown, code: ErrorCode): error is RequestError {
  return error instanceof RequestError && error.code === code;
}

/** The server's complaint about each field, if the error is a refusal. */
export const refusedFields = (error: unknown): Record<string, string> =>
  error instanceof RequestError ? error.errors : {};

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

function messageFor(status: number, body: Record<string, unknown>, wording: Wording): string {
  const fromServer = textOf(body.message);
  if ('success' in body) return fromServer ?? wording.unknown;
  if (status === 400) return fromServer ?? wording.badRequest;
  if (status === 401) return wording.sessionExpired;
  if (status === 403) return wording.forbidden;
  if (status === 404) return wording.notFound;
  if (status === 500) return wording.server;
  // A browser hides a refused connection from scripts; a proxy in front reports it as 502.
  if (status === 502) return fromServer ?? wording.refused;
  return fromServer ?? wording.unknown;
}

/** The error catalogue: what to tell the reader about an answer that is not a success. */
export function errorOfAnswer(status: number, answer: unknown, wording: Wording): RequestError {
  const body = isObject(answer) ? answer : {};
  const errors = Object.entries(isObject(body.errors) ? body.errors : {}).map(
    ([field, message]): [string, string] => [field, textOf(message) ?? wording.badRequest],
  );
  const message = messageFor(status, body, wording);
  return new RequestError(message, status, textOf(body.code), Object.fromEntries(errors));
}
