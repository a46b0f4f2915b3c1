import type { Language } from '@hangil/shared/language/languages';
import { fill } from '@hangil/shared/messages/fill';
import type { MailTest } from '@hangil/shared/settings/contract';
import type { Context } from '../../platform/context';
import { composeMail } from '../../platform/mail/compose';
import { noteDelivery } from '../../platform/mail/health';
import { MailRefusal } from '../../platform/mail/refusal';
import { mailSource, transmit } from '../../platform/mail/transport';
import { wording } from '../../platform/wording';
import { schoolName } from '../settings/service';

/** Sent at once and not through the outbox, so that the caller hears what the server said. */
export async function sendTestMail(
  ctx: Context,
  to: string,
  language: Language,
): Promise<MailTest> {
  if ((await mailSource(ctx)) === 'none') return { outcome: 'noServer', reply: null };
  const school = await schoolName(ctx);
  const letter = wording[language].mail.test;
  const subject = fill(letter.subject, { school });
  try {
    await transmit(ctx, composeMail({ ...letter, to, language, school, subject }));
  } catch (error) {
    if (!(error instanceof MailRefusal)) throw error;
    if (error.problem !== 'recipient') await noteDelivery('failed');
    return { outcome: error.problem, reply: error.reply };
  }
  await noteDelivery('sent');
  return { outcome: 'sent', reply: null };
}
