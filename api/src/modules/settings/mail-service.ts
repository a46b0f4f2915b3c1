import { fill, type MessageValues } from '@hangil/shared/messages/fill';
import type { MailStatus } from '@hangil/shared/settings/contract';
import { MAIL_PORTS } from '@hangil/shared/settings/schemas';
import type { Context } from '../../platform/context';
import { composeMail, type Letter } from '../../platform/mail/compose';
import { isMailFailing } from '../../platform/mail/health';
import { type Mail, type MailServer, mailSource } from '../../platform/mail/transport';
import { readSecrets, schoolName } from './service';

/** Read afresh and in one piece, so that a password never meets the host that was set before it. */
export async function storedMailServer(ctx: Context): Promise<MailServer | undefined> {
  const { host, port, security = 'starttls', ...account } = await readSecrets(ctx, 'smtp');
  return host ? { host, port: port ?? MAIL_PORTS[security], security, ...account } : undefined;
}

/** Where mail goes, and whether the latest deliveries failed. */
export async function mailStatus(ctx: Context): Promise<MailStatus> {
  const source = await mailSource(ctx);
  return { source, failing: source !== 'none' && (await isMailFailing()) };
}

interface Template extends Omit<Letter, 'school' | 'subject' | 'opening' | 'closing'> {
  words: Pick<Letter, 'subject' | 'opening' | 'closing'>;
  /** For their placeholders, besides `school`. */
  values?: MessageValues;
}

export async function schoolLetter(
  ctx: Context,
  { words, values, ...letter }: Template,
): Promise<Mail> {
  const school = await schoolName(ctx);
  const filled = (text: string): string => fill(text, { school, ...values });
  return composeMail({
    ...letter,
    school,
    subject: filled(words.subject),
    opening: filled(words.opening),
    closing: filled(words.closing),
  });
}
