import { randomBytes } from 'node:crypto';
import { INVITATION_DAYS, INVITATION_PATH } from '@hangil/shared/auth/constants';
import type { Session } from '@hangil/shared/auth/contract';
import type { Language } from '@hangil/shared/language/languages';
import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { sameSecret } from '../../platform/keys';
import { queueMail, sendMailSoon } from '../../platform/mail/outbox';
import { ownUrl } from '../../platform/own-url';
import { hashPassword } from '../../platform/password';
import { wording } from '../../platform/wording';
import { recordChange } from '../audit/service';
import { schoolLetter } from '../settings/mail-service';
import { readSettings } from '../settings/service';
import {
  assertMayManage,
  assertNotSuspended,
  findUser,
  isInvited,
  updateUser,
  type UserRow,
} from '../users/service';
import { openSession } from './authentication-service';
import { openAccount } from './open-account';

/** A new link leaves the last few good, since they may still be on their way. */
const LINKS_KEPT = 5;

interface Link {
  url: string;
  expiresAt: string;
}

const hashOf = (ctx: Context, token: string): string => ctx.keys.digest('invitation', token);

export const hasLiveInvitation = (ctx: Context, { invitations = [] }: UserRow): boolean =>
  invitations.some(({ expiresAt }) => expiresAt > ctx.clock.now());

/** Makes a link. Its mail is queued in the caller's transaction. */
export async function invite(
  ctx: Context,
  user: UserRow,
  { language, send }: { language: Language; send: boolean },
): Promise<Link> {
  const token = `${user._id.toString()}.${randomBytes(24).toString('hex')}`;
  const expiresAt = after(ctx.clock.now(), INVITATION_DAYS * DAY);
  const links = [...(user.invitations ?? []), { hash: hashOf(ctx, token), expiresAt }];
  await updateUser(ctx, user, {
    invitations: links.slice(-LINKS_KEPT),
    interfaceLanguage: language,
  });
  // After the #, which a browser sends to no server and so to no log.
  const url = ownUrl(ctx, `${INVITATION_PATH}?lng=${language}#${token}`);
  if (send) {
    const words = wording[language].mail.invitation;
    const letter = await schoolLetter(ctx, {
      to: user.email,
      language,
      words,
      values: { email: user.email, days: INVITATION_DAYS },
      link: { text: words.link, url },
    });
    await queueMail(ctx, letter, INVITATION_DAYS * DAY);
  }
  return { url, expiresAt: expiresAt.toISOString() };
}

export async function inviteAgain(
  ctx: Context,
  caller: Caller,
  id: string,
  { language, send }: { language?: Language; send: boolean },
): Promise<Link> {
  const { default_language } = await readSettings(ctx);
  const link = await inTransaction(async () => {
    const user = found(await findUser(id));
    assertMayManage(caller, user.role);
    if (!isInvited(user)) throw new AppError('invitation_needless');
    if (user.suspendedAt) throw new AppError('suspension_stands');
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'update',
      resource: 'users',
      recordId: id,
      secretsChanged: ['invitation'],
    });
    return invite(ctx, user, {
      language: language ?? user.interfaceLanguage ?? default_language,
      send,
    });
  });
  if (send) sendMailSoon(ctx);
  return link;
}

export async function inviteeOf(ctx: Context, token: string): Promise<UserRow> {
  const [, id] = /^([0-9a-f]{24})\./.exec(token) ?? [];
  const user = id ? await findUser(id) : null;
  const link = user?.invitations?.find(({ hash }) => sameSecret(hash, hashOf(ctx, token)));
  if (!user || !link || !isInvited(user)) throw new AppError('invitation_invalid');
  if (link.expiresAt <= ctx.clock.now()) throw new AppError('invitation_expired');
  assertNotSuspended(user);
  return user;
}

export async function acceptInvitation(
  ctx: Context,
  {
    token,
    password,
    language,
    remember,
  }: { token: string; password: string; language?: Language; remember?: boolean },
  readerLanguage: Language | undefined,
): Promise<Session> {
  const user = await inTransaction(async () => {
    const { email, learningLanguage, interfaceLanguage } = await inviteeOf(ctx, token);
    return openAccount(ctx, {
      email,
      passwordHash: await hashPassword(password),
      learningLanguage: language ?? learningLanguage,
      interfaceLanguage: readerLanguage ?? interfaceLanguage,
      consentedAt: ctx.clock.now(),
    });
  });
  return openSession(ctx, user, remember);
}
