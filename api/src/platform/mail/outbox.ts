import { after, DAY, HOUR, MINUTE } from '../clock';
import type { Context } from '../context';
import { defineModel, type Id, REMOVE_WHEN_EXPIRED } from '../database/model';
import { messageOf } from '../operator-error';
import { noteDelivery } from './health';
import { MailRefusal } from './refusal';
import { type Mail, mail, transmit } from './transport';

interface OutboxRow {
  _id: Id;
  /** Encrypted, since a message may hold a code. */
  sealed: string;
  attempts: number;
  nextAttemptAt: Date;
  /** When sending stops being of any use. */
  expiresAt: Date;
  lastError?: string;
}

const Outbox = defineModel<OutboxRow>(
  'outbox',
  { sealed: String, attempts: Number, nextAttemptAt: Date, expiresAt: Date, lastError: String },
  [[{ nextAttemptAt: 1 }], REMOVE_WHEN_EXPIRED],
);

/** Longer than a send can take, so that a claimed message returns only if its sender died. */
const CLAIM = 2 * MINUTE;

const retryDelay = (attempts: number): number => Math.min(HOUR, 2 ** (attempts - 1) * (MINUTE / 2));

/** Stores a message, as part of the caller's transaction if there is one. */
export async function queueMail(ctx: Context, message: Mail, usefulFor = 3 * DAY): Promise<void> {
  if (ctx.sendsNoMail) return;
  const now = ctx.clock.now();
  await Outbox.create({
    sealed: ctx.keys.seal(JSON.stringify(message)),
    attempts: 0,
    nextAttemptAt: now,
    expiresAt: after(now, usefulFor),
  });
}

function claimNext(dueBy: Date, now: Date): Promise<OutboxRow | null> {
  return Outbox.findOneAndUpdate(
    { nextAttemptAt: { $lte: dueBy }, expiresAt: { $gt: now } },
    { $set: { nextAttemptAt: after(now, CLAIM) }, $inc: { attempts: 1 } },
    { sort: { nextAttemptAt: 1 }, returnDocument: 'after' },
  ).lean();
}

/** Sends what is due. Any number of processes may call this at once. */
export async function deliverMail(ctx: Context): Promise<{ sent: number; failed: number }> {
  const tally = { sent: 0, failed: 0 };
  const started = ctx.clock.now();
  // After a failure, only what was due at the start, or a slow one would come due again and again.
  const next = (): Promise<OutboxRow | null> =>
    claimNext(tally.failed ? started : ctx.clock.now(), ctx.clock.now());
  for (let row = await next(); row; row = await next()) {
    try {
      await transmit(ctx, mail.parse(JSON.parse(ctx.keys.open(row.sealed) ?? 'null')));
      await Outbox.deleteOne({ _id: row._id });
      await noteDelivery('sent');
      tally.sent += 1;
    } catch (error) {
      const lastError = messageOf(error);
      const nextAttemptAt = after(ctx.clock.now(), retryDelay(row.attempts));
      await Outbox.updateOne({ _id: row._id }, { nextAttemptAt, lastError });
      // One mistyped address, tried again for days, says nothing new about the server.
      if (row.attempts === 1) await noteDelivery('failed');
      ctx.log.warn(
        {
          attempts: row.attempts,
          reason: error instanceof MailRefusal ? error.summary : lastError,
        },
        'mail was not sent; it will be tried again',
      );
      tally.failed += 1;
    }
  }
  return tally;
}

/** Call it after the commit. The outbox's job would otherwise take up to a minute. */
export const sendMailSoon = (ctx: Context): void => ctx.background.run(() => deliverMail(ctx));
