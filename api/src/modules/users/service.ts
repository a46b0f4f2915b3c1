import { searchKey } from '@hangil/shared/language/search-key';
import { mayManageRole, type Role } from '@hangil/shared/users/roles';
import { Types } from 'mongoose';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { type Listed, listRows, matching, type Slice } from '../../platform/database/list';
import { type Id, type Stamped, stampsAt } from '../../platform/database/model';
import { inTransaction, isDuplicateKey } from '../../platform/database/transaction';
import { hashPassword, matchesHash } from '../../platform/password';
import { clearLockout } from './lockout-service';
import { endLogins } from './login-service';
import { Login, User, type UserRow } from './model';

export type { UserRow };

type Details = Partial<Omit<UserRow, keyof Stamped | 'searchKey' | 'reliedOn'>>;

export const findUser = (id: string): Promise<UserRow | null> => User.findById(id).lean();
export const findUsers = (ids: readonly Id[]): Promise<UserRow[]> =>
  User.find({ _id: { $in: ids } }).lean();
export const findAdmins = (): Promise<UserRow[]> =>
  User.find({ role: { $in: ['admin', 'superAdmin'] }, suspendedAt: null }).lean();
export const nameOf = ({ fullName, email }: UserRow): string =>
  fullName || email.replace(/@.*/, '');
export const findUserByEmail = (email: string): Promise<UserRow | null> =>
  User.findOne({ email }).lean();
export const findUsersByEmail = (emails: readonly string[]): Promise<UserRow[]> =>
  User.find({ email: { $in: emails } }).lean();

export const listUsers = (
  filter: Record<string, unknown>,
  slice: Slice,
): Promise<Listed<UserRow>> => listRows(User, filter, slice);
export const hasSuperAdmin = async (): Promise<boolean> =>
  Boolean(await User.exists({ role: 'superAdmin' }));

/** Loads these people in one query, and returns a look-up. */
export async function peopleOf(
  ids: readonly Id[],
): Promise<(id: Id) => { id: string; name: string; email: string } | undefined> {
  const people = (await findUsers(ids)).map((user) => ({
    id: user._id.toString(),
    name: nameOf(user),
    email: user.email,
  }));
  const byId = new Map(people.map((person) => [person.id, person]));
  return (id) => byId.get(id.toString());
}

/** Those of these who are students, have chosen a public name, and have not left the ranking. */
export const rankableAmong = (ids: readonly string[]): Promise<UserRow[]> =>
  User.find({
    _id: { $in: ids },
    role: 'student',
    displayName: { $exists: true },
    ranked: { $ne: false },
    suspendedAt: null,
  }).lean();

const MOST_MATCHES = 1000;

/** Of those whose name or address holds every word of `q`. */
export async function idsMatching(q: string): Promise<Id[]> {
  const users = await User.find(matching(q)).limit(MOST_MATCHES).select('_id').lean();
  return users.map(({ _id }) => _id);
}

export const isPasswordOf = (user: UserRow | null, password: string): Promise<boolean> =>
  matchesHash(user?.passwordHash, password);

export const NO_PASSWORD = '';

/** Their account came from a roster, and they have not taken it up. */
export const isInvited = (user: UserRow): boolean => user.passwordHash === NO_PASSWORD;

/** Only for someone who has proved that the account is theirs. */
export function assertNotSuspended(user: UserRow): void {
  if (user.suspendedAt) throw new AppError('account_suspended');
}

export function assertMayManage(caller: Caller, ...roles: Role[]): void {
  if (!roles.every((role) => mayManageRole(caller.role, role)))
    throw new AppError('super_admin_only');
}

function refuseTakenEmail(error: unknown): never {
  throw isDuplicateKey(error) ? fieldError('email', 'emailTaken', 'conflict') : error;
}

type Welcome = (ctx: Context, user: UserRow) => Promise<void>;

const welcomes: Welcome[] = [];

/** For modules above this one. It is told in the transaction that makes the account. */
export function onUserCreated(welcome: Welcome): void {
  welcomes.push(welcome);
}

export async function createUser(
  ctx: Context,
  user: Details & Pick<UserRow, 'email' | 'role' | 'passwordHash'>,
): Promise<UserRow> {
  const row = {
    ...user,
    searchKey: searchKey(user.email, user.fullName),
    ...stampsAt(ctx.clock.now()),
  };
  const created = await User.create(row).catch(refuseTakenEmail);
  await clearLockout(ctx, user.email);
  for (const welcome of welcomes) await welcome(ctx, created.toObject());
  return created.toObject();
}

async function assertNotLastSuperAdmin(user: UserRow): Promise<void> {
  if (user.role !== 'superAdmin') return;
  // A write to the others, so that two of them who remove each other at once must conflict.
  const others = await User.updateMany(
    { role: 'superAdmin', _id: { $ne: user._id }, suspendedAt: null },
    { $inc: { reliedOn: 1 } },
  );
  if (others.matchedCount === 0) throw new AppError('last_super_admin');
}

/**
 * A new password, a new role or a suspension ends every login but `keepLoginId`. A new password
 * lifts a lockout.
 */
export function updateUser(
  ctx: Context,
  user: UserRow,
  { password, ...details }: Details & { password?: string },
  keepLoginId?: string,
): Promise<UserRow> {
  return inTransaction(async () => {
    const next = { ...user, ...details };
    const losesRole = next.role !== user.role || Boolean(details.suspendedAt);
    if (losesRole) await assertNotLastSuperAdmin(user);
    if (losesRole || password) await endLogins(user._id, keepLoginId);
    if (password ?? details.passwordHash) await clearLockout(ctx, next.email);
    const changes = {
      ...details,
      // An admin may hold such a link, and the old address certainly does.
      ...((next.role !== user.role || next.email !== user.email) && {
        invitations: [],
        handover: null,
      }),
      ...(password && { passwordHash: await hashPassword(password) }),
      searchKey: searchKey(next.email, next.fullName, next.displayName),
      updatedAt: ctx.clock.now(),
    };
    return found(
      await User.findByIdAndUpdate(user._id, changes, { returnDocument: 'after' })
        .lean()
        .catch(refuseTakenEmail),
    );
  });
}

export function removeUser(user: UserRow): Promise<void> {
  return inTransaction(async () => {
    await assertNotLastSuperAdmin(user);
    await endLogins(user._id);
    await User.deleteOne({ _id: user._id });
  });
}

/** Makes the address a superAdmin with this password, whether or not it has an account. */
export async function makeSuperAdmin(
  ctx: Context,
  email: string,
  password: string,
): Promise<UserRow> {
  const user = await findUserByEmail(email);
  return user
    ? updateUser(ctx, user, {
        role: 'superAdmin',
        password,
        suspendedAt: null,
        suspensionReason: '',
      })
    : createUser(ctx, { email, role: 'superAdmin', passwordHash: await hashPassword(password) });
}

/** By collection, the rows that keep someone's account and leave them signed in. */
export function accountRows(userId: string): Record<string, object> {
  const id = new Types.ObjectId(userId);
  return { [User.collection.name]: { _id: id }, [Login.collection.name]: { userId: id } };
}
