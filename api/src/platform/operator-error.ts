/** A fault that the operator can mend. Its message is one sentence that says how, with no stack. */
export class OperatorError extends Error {}

/** The `code` of a system or database error, if it has one. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
