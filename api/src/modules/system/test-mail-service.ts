import type { Language } from '@hangil/shared/language/languages';
import type { MailTest } from '@hangil/shared/settings/contract';
import type { Context } from '../../platform/context';
import { noteDelivery } from '../../platform/mail/health';
import { MailRefusal } from '../../platform/mail/refusal';
import { mailSource, transmit } from '../../platform/mail/transport';
import { wording } from '../../platform/wording';
import { schoolLetter } from '../settings/mail-service';

/** Sent at once and not through the outbox, so that the caller hears what the server said. */
export async function sendTestMail(
  ctx: Context,
  to: string,
  language: Language,
): Promise<MailTest> {
  if ((await mailSource(ctx)) === 'none') return { outcome: 'noServer', reply: null };
  const words = wording[language].mail.test;
  const letter = await schoolLetter(ctx, { to, language, words, highlight: words.highlight });
  try {
    await transmit(ctx, letter);
  } catch (error) {
    if (!(error instanceof MailRefusal)) throw error;
    if (error.problem !== 'recipient') await noteDelivery('failed');
    return { outcome: error.problem, reply: error.reply };
  }
  await noteDelivery('sent');
  return { outcome: 'sent', reply: null };
}
