import { AppError } from '../../platform/app-error';
import type { SignedIn } from '../../platform/caller';
import { MINUTE, SECOND } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { sameSecret } from '../../platform/keys';
import { recordChange } from '../audit/service';
import { readSettings } from '../settings/service';
import { resumeLogin } from '../users/login-service';
import { type Archive, findArchive } from './folder';

const passFor = (ctx: Context, name: string, claims: string[]): string =>
  [...claims, ctx.keys.digest('archive', name, ...claims)].join('.');

async function archiveNamed(ctx: Context, name: string): Promise<Archive> {
  const archive = await findArchive(ctx, name);
  if (!archive) throw new AppError('backup_missing');
  return archive;
}

/** A browser streams a download to its disk only from a plain address, which can carry no token. */
export async function linkToArchive(ctx: Context, caller: SignedIn, name: string): Promise<string> {
  await archiveNamed(ctx, name);
  await recordChange(ctx, {
    actorId: caller.id,
    action: 'download',
    resource: 'backups',
    recordId: name,
    after: { file: name },
  });
  const until = String(ctx.clock.now().getTime() + MINUTE);
  return `/api/backups/${name}?pass=${passFor(ctx, name, [until, caller.id, caller.loginId])}`;
}

/** The link is good only while the login that asked for it is still a super admin's. */
export async function archiveByLink(ctx: Context, name: string, pass = ''): Promise<Archive> {
  const [until = '', id = '', loginId = ''] = pass.split('.');
  const isFresh =
    sameSecret(pass, passFor(ctx, name, [until, id, loginId])) &&
    ctx.clock.now().getTime() < Number(until);
  const idleLimit = (await readSettings(ctx)).session_timeout * SECOND;
  const holder = isFresh ? await resumeLogin(ctx, { id, loginId }, idleLimit) : undefined;
  if (holder?.role !== 'superAdmin') throw new AppError('link_expired');
  return archiveNamed(ctx, name);
}
