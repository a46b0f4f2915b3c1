import { createInterface } from 'node:readline';
import { OperatorError } from '@hangil/api/platform/operator-error';

/** Goes on only for a typed "yes". Input that ends without one, as in a script, is a no. */
export async function confirm(question: string): Promise<void> {
  process.stderr.write(`${question} Type "yes" to go on: `);
  const lines = createInterface({ input: process.stdin });
  const first = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!/^y(es)?$/i.test(String(first.value).trim())) {
    throw new OperatorError('\nNothing was changed: answer "yes", or pass --yes.');
  }
}
