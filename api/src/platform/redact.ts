import { unescape } from 'node:querystring';
import type { Config } from '../config';
import { codeOf } from './operator-error';

/** What libraries and providers are known to quote in an error. */
const QUOTED: [RegExp, string][] = [
  [/(:\/\/)\S+@/g, '$1***@'],
  [/(dup key:).*/s, '$1 ***'],
  [/(failed for value) .*?( at path |$)/gs, '$1 ***$2'],
  [/(\.\.\.)?".*"(\.\.\.)?( is not valid JSON)/s, '***$3'],
  [/\b(sk|rk|whsec)_[\w*]+/g, '$1_***'],
  [/\beyJ[\w-]+\.[\w.-]+/g, '***'],
  [/((?:key|secret|token|pass|password|signature)=)[^\s&]+/gi, '$1***'],
];

/** Hiding a shorter one would garble ordinary words. */
const SHORTEST_SECRET = 6;
const DEEPEST_CAUSE = 3;

export type Redact = (text: string) => string;

const passwordIn = (address = ''): string => /^[^/]+\/\/[^:/]*:(.*)@/.exec(address)?.[1] ?? '';

export function redactorFor({ appSecret, firstAdmin, mongodbUri, smtpUrl }: Config): Redact {
  const secrets = [appSecret, firstAdmin.password, passwordIn(mongodbUri), passwordIn(smtpUrl)]
    .flatMap((secret = '') => [secret, unescape(secret)])
    .filter((secret) => secret.length >= SHORTEST_SECRET);
  return (text) =>
    QUOTED.reduce(
      (rest, [pattern, shown]) => rest.replace(pattern, shown),
      secrets.reduce((rest, secret) => rest.replaceAll(secret, '***'), text),
    );
}

interface LoggedError {
  type: string;
  message: string;
  code?: string | number;
  stack?: string;
  cause?: LoggedError;
}

/** Names each field that is logged, since an error may carry the request or record that caused it. */
export function loggedError(error: unknown, redact: Redact, depth = 0): LoggedError {
  if (!(error instanceof Error))
    return { type: typeof error, message: typeof error === 'string' ? redact(error) : '' };
  const code = codeOf(error);
  const hasCause = error.cause !== undefined && depth < DEEPEST_CAUSE;
  return {
    type: error.constructor.name,
    message: redact(error.message),
    code: typeof code === 'string' || typeof code === 'number' ? code : undefined,
    // The calls alone: a stack opens with the message again.
    stack: error.stack
      ?.replace(error.message, '')
      .match(/(?<=^ +)at .*$/gm)
      ?.join('\n'),
    cause: hasCause ? loggedError(error.cause, redact, depth + 1) : undefined,
  };
}
