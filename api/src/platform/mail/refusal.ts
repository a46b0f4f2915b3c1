import type { MailProblem } from '@hangil/shared/settings/contract';
import * as z from 'zod';
import { messageOf } from '../operator-error';

const smtpError = z
  .object({ code: z.string(), command: z.string(), responseCode: z.number(), response: z.string() })
  .partial()
  .catch({});

function problemOf(error: unknown): MailProblem {
  const { code, command, responseCode } = smtpError.parse(error);
  if (code === 'ETLS' || /SSL|TLS|certificate/.test(responseCode ? '' : messageOf(error)))
    return 'security';
  if (code === 'EAUTH' || responseCode === 530) return 'login';
  if (!responseCode) return 'unreachable';
  if (command === 'MAIL FROM') return 'sender';
  return command === 'RCPT TO' ? 'recipient' : 'refused';
}

const base64 = (text: string): string => Buffer.from(text).toString('base64');

/** A failed send, safe to show: a server may quote the password that it turned down. */
export class MailRefusal extends Error {
  readonly problem: MailProblem;
  /** The mail server's own words, if it answered. */
  readonly reply: string | null;
  /** For the log, so without the reply, which may quote the message or its recipient. */
  readonly summary: string;

  constructor(error: unknown, { user = '', password }: { user?: string; password?: string }) {
    const forms = password ? [base64(`\0${user}\0${password}`), base64(password), password] : [];
    const clean = (text: string): string =>
      forms.reduce((rest, form) => rest.replaceAll(form, '***'), text);
    super(clean(messageOf(error)));
    const { responseCode, response } = smtpError.parse(error);
    this.problem = problemOf(error);
    this.reply = responseCode && response ? clean(response).slice(0, 500) : null;
    this.summary = `${this.problem}: ${responseCode ?? this.message}`;
  }
}
