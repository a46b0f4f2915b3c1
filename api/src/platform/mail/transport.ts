import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createTransport } from 'nodemailer';
import * as z from 'zod';
import { SECOND } from '../clock';
import type { Context } from '../context';
import { makePrivateDirectory } from '../private-file';

export const mail = z.object({
  to: z.string(),
  senderName: z.string(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
});
export type Mail = z.output<typeof mail>;

export const mailDelivery = (ctx: Context): 'email' | 'terminal' =>
  ctx.config.smtpUrl ? 'email' : 'terminal';

async function saveAndPrint(ctx: Context, { to, subject, text }: Mail): Promise<void> {
  const directory = path.join(ctx.config.dataDir, 'mail');
  const readable = `To: ${to}\nSubject: ${subject}\n\n${text}\n`;
  await makePrivateDirectory(directory);
  const name = `${ctx.clock.now().toISOString().replace(/[:.]/g, '-')}-${randomUUID().slice(0, 4)}.txt`;
  await writeFile(path.join(directory, name), readable, { mode: 0o600 });
  ctx.print(`\n--- Mail (not sent, because SMTP_URL is not set) ---\n${readable}---`);
}

function defaultSender(smtpUrl: string, publicUrl: string | undefined): string {
  // Most providers send only as the account that signed in.
  const account = decodeURIComponent(new URL(smtpUrl).username);
  return account.includes('@')
    ? account
    : `no-reply@${new URL(publicUrl ?? 'http://localhost').hostname}`;
}

export async function transmit(ctx: Context, message: Mail): Promise<void> {
  const { smtpUrl, mailFrom, publicUrl } = ctx.config;
  if (!smtpUrl) return saveAndPrint(ctx, message);

  const { senderName, to, ...content } = message;
  const from = mailFrom?.includes('<')
    ? mailFrom
    : { name: senderName, address: mailFrom ?? defaultSender(smtpUrl, publicUrl) };
  const limits = {
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: 30 * SECOND,
  };
  await createTransport({ url: smtpUrl, ...limits }).sendMail({
    from,
    to: { name: '', address: to },
    ...content,
  });
}
