import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { unescape } from 'node:querystring';
import type { MailStatus } from '@hangil/shared/settings/contract';
import type { Settings } from '@hangil/shared/settings/schemas';
import { createTransport } from 'nodemailer';
import type SMTPTransport from 'nodemailer/lib/smtp-transport';
import * as z from 'zod';
import { SECOND } from '../clock';
import type { Context } from '../context';
import { makePrivateDirectory } from '../private-file';
import { MailRefusal } from './refusal';

export const mail = z.object({
  to: z.string(),
  senderName: z.string(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  headers: z.record(z.string(), z.string()).optional(),
});
export type Mail = z.output<typeof mail>;

export type MailServer = Settings['smtp'] &
  Required<Pick<Settings['smtp'], 'host' | 'port' | 'security'>>;

export async function mailSource(ctx: Context): Promise<MailStatus['source']> {
  if (await ctx.storedMailServer(ctx)) return 'settings';
  return ctx.config.smtpUrl ? 'environment' : 'none';
}

export const mailDelivery = async (ctx: Context): Promise<'email' | 'terminal'> =>
  (await mailSource(ctx)) === 'none' ? 'terminal' : 'email';

async function saveAndPrint(ctx: Context, { to, subject, text }: Mail): Promise<void> {
  const directory = path.join(ctx.config.dataDir, 'mail');
  const readable = `To: ${to}\nSubject: ${subject}\n\n${text}\n`;
  await makePrivateDirectory(directory);
  const name = `${ctx.clock.now().toISOString().replace(/[:.]/g, '-')}-${randomUUID().slice(0, 4)}.txt`;
  await writeFile(path.join(directory, name), readable, { mode: 0o600 });
  ctx.print(`\n--- Mail (not sent, because SMTP_URL is not set) ---\n${readable}---`);
}

interface Way extends Pick<MailServer, 'user' | 'password' | 'sender'> {
  options: SMTPTransport.Options;
}

function wayOf({ host, port, security, ...account }: MailServer): Way {
  const { user, password: pass } = account;
  const options = {
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    ...(user && { auth: { user, pass } }),
  };
  return { ...account, options };
}

/** The settings win over `SMTP_URL`, since the owner can change them and cannot change it. */
async function chooseWay(ctx: Context): Promise<Way | undefined> {
  const stored = await ctx.storedMailServer(ctx);
  if (stored) return wayOf(stored);
  const { smtpUrl: url, mailFrom: sender } = ctx.config;
  if (!url) return undefined;
  const { username, password } = new URL(url);
  return { options: { url }, user: unescape(username), password: unescape(password), sender };
}

function defaultSender({ config }: Context, user: string | undefined): string {
  // Most providers send only as the account that signed in.
  return user?.includes('@')
    ? user
    : `no-reply@${new URL(config.publicUrl ?? 'http://localhost').hostname}`;
}

const LIMITS = {
  connectionTimeout: 15 * SECOND,
  greetingTimeout: 15 * SECOND,
  socketTimeout: 30 * SECOND,
};

export async function transmit(ctx: Context, message: Mail): Promise<void> {
  const way = await chooseWay(ctx);
  if (!way) return saveAndPrint(ctx, message);

  const { senderName, to, ...content } = message;
  const from = way.sender?.includes('<')
    ? way.sender
    : { name: senderName, address: way.sender || defaultSender(ctx, way.user) };
  try {
    await createTransport({ ...way.options, ...LIMITS }).sendMail({
      from,
      to: { name: '', address: to },
      ...content,
    });
  } catch (error) {
    throw new MailRefusal(error, way);
  }
}
