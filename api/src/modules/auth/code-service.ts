import { randomInt } from 'node:crypto';
import {
  CODE_LENGTH,
  CODE_LIFETIME_MINUTES,
  CODE_RESEND_SECONDS,
} from '@hangil/shared/auth/constants';
import type { CodeSent } from '@hangil/shared/auth/contract';
import type { Language } from '@hangil/shared/language/languages';
import { AppError } from '../../platform/app-error';
import { after, DAY, MINUTE, SECOND, secondsBetween } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { sameSecret } from '../../platform/keys';
import { queueMail, sendMailSoon } from '../../platform/mail/outbox';
import { mailDelivery } from '../../platform/mail/transport';
import { wording } from '../../platform/wording';
import { schoolLetter } from '../settings/mail-service';
import { readSettings } from '../settings/service';
import { EmailCodes } from './model';

type Purpose = 'registration' | 'reset';

const LIFETIME = CODE_LIFETIME_MINUTES * MINUTE;
const TRIES = 5;
/** Bounds both the guesses at an account and the mail that a stranger can cause. */
const CODES_A_DAY = 20;

interface Sending {
  purpose: Purpose;
  email: string;
  language: Language | undefined;
  /** Goes through the same limits and sends nothing, so as not to show who has an account. */
  pretend?: boolean;
  /** Stored together with the code, or not at all. */
  alongside?: () => Promise<unknown>;
}

function assertMaySend(sentToday: { sentAt: Date }[], now: Date): void {
  const last = sentToday.at(-1);
  const seconds = last ? secondsBetween(now, after(last.sentAt, CODE_RESEND_SECONDS * SECOND)) : 0;
  if (seconds > 0)
    throw new AppError('code_too_soon', { values: { seconds }, retryAfterSeconds: seconds });
  const oldest = sentToday.at(-CODES_A_DAY);
  if (oldest) {
    const retryAfterSeconds = secondsBetween(now, after(oldest.sentAt, DAY));
    throw new AppError('too_many_codes', { retryAfterSeconds });
  }
}

/** Mails a new code. Earlier ones stay good, since they may still be on their way. */
export async function sendCode(
  ctx: Context,
  { purpose, email, pretend, alongside, ...sending }: Sending,
): Promise<CodeSent> {
  const language = sending.language ?? (await readSettings(ctx)).default_language;
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  const message = await schoolLetter(ctx, {
    to: email,
    language,
    words: wording[language].mail[purpose],
    values: { minutes: CODE_LIFETIME_MINUTES },
    highlight: code,
  });

  const _id = ctx.keys.digest('codes', purpose, email);
  await inTransaction(async () => {
    const sentAt = ctx.clock.now();
    const stored = await EmailCodes.findById(_id).lean();
    const today = (stored?.codes ?? []).filter((sent) => after(sent.sentAt, DAY) > sentAt);
    assertMaySend(today, sentAt);
    const codes = [
      ...today,
      { hash: ctx.keys.digest('code', _id, code), sentAt, triesLeft: pretend ? 0 : TRIES },
    ];
    await EmailCodes.updateOne({ _id }, { codes, expiresAt: after(sentAt, DAY) }, { upsert: true });
    await alongside?.();
    if (!pretend) await queueMail(ctx, message, LIFETIME);
  });
  sendMailSoon(ctx);
  return { delivery: await mailDelivery(ctx), resendInSeconds: CODE_RESEND_SECONDS };
}

/**
 * Spends a code on `use`. If `use` fails, the code stays good; a wrong guess costs every
 * outstanding code one try.
 */
export async function redeemCode<Result extends object>(
  ctx: Context,
  { purpose, email, otp }: { purpose: Purpose; email: string; otp: string },
  use: () => Promise<Result>,
): Promise<Result> {
  const _id = ctx.keys.digest('codes', purpose, email);
  const guess = ctx.keys.digest('code', _id, otp);
  const result = await inTransaction(async () => {
    const now = ctx.clock.now();
    const codes = (await EmailCodes.findById(_id).lean())?.codes ?? [];
    const right = codes.some(
      ({ hash, sentAt, triesLeft }) =>
        triesLeft > 0 && after(sentAt, LIFETIME) > now && sameSecret(hash, guess),
    );
    await EmailCodes.updateOne(
      { _id },
      { codes: codes.map((code) => ({ ...code, triesLeft: right ? 0 : code.triesLeft - 1 })) },
    );
    return right ? use() : undefined;
  });
  // Outside the transaction, which must commit the lost try.
  if (!result) throw new AppError('invalid_code');
  return result;
}
