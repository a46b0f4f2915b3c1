import { codeOf, messageOf, OperatorError } from '@hangil/api/platform/operator-error';

const FILE_FAULT = /^E(ACCES|PERM|ROFS|NOENT|NOTDIR|EXIST|ISDIR|NOSPC)$/;

/** One sentence for a fault that the operator can mend. Anything else is a bug, and needs its stack. */
export function adviceFor(error: unknown): string | undefined {
  if (error instanceof OperatorError) return error.message;
  if (FILE_FAULT.test(String(codeOf(error)))) {
    return `A file could not be used (${messageOf(error)}): check that path, and that DATA_DIR is a folder you can write to.`;
  }
  if (error instanceof Error && error.name.startsWith('Mongo')) {
    return `The database refused or stopped answering (${error.message}): check that it is running and that MONGODB_URI, if set, names a user who may read and write it.`;
  }
  return undefined;
}
