import type { AuditAction } from '@hangil/shared/audit/reader';
import { searchKey } from '@hangil/shared/language/search-key';
import type { Context } from '../../platform/context';
import { cleanedSetting, isSecretSetting } from './cleaning';
import { changesIn, detailsOf } from './details';
import { AuditEntry, type Values } from './model';
import { isKept, lookUp, rowIdOf, textOf, worthKeeping } from './records';

interface Change {
  /** Null for a command run by the operator, and for what the system does by itself. */
  actorId: string | null;
  action: AuditAction;
  resource: string;
  recordId: string;
  before?: object;
  after?: object;
  /** By name only. */
  secretsChanged?: string[];
  /** Other records in whose history it belongs. */
  related?: string[];
}

const LONGEST_SEARCH_KEY = 1000;
const ADDRESS = /[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+/g;

/** Notes a staff change: who, what, when, and the fields that differ before and after. */
export async function recordChange(
  ctx: Context,
  { before, after, related = [], ...change }: Change,
): Promise<void> {
  const { actorId, resource, recordId } = change;
  // Anyone may add a setting of their own, and put a key in it.
  const secret = resource === 'settings' && isSecretSetting(recordId);
  const kept = (one: object | undefined): object | undefined =>
    resource === 'settings' ? cleanedSetting(one) : worthKeeping(resource, one);
  const details = secret ? {} : detailsOf(kept(before), kept(after));
  const known = (await lookUp(resource, [recordId])).get(rowIdOf(recordId));
  const record: Values = { ...before, ...after };
  const recordName = isKept(resource)
    ? known?.name
    : textOf(record.name ?? record.title ?? record.email ?? record.file);
  const subjectId = known?.subjectId ?? (recordId === actorId ? actorId : undefined);
  const texts = [
    recordName ?? (resource === 'settings' ? recordId : ''),
    ...changesIn(details)
      .changes.flatMap((one) => [one.after, one.before].flat())
      .filter((value) => typeof value === 'string'),
  ].join(' ');

  await AuditEntry.create({
    ...change,
    ...details,
    ...(secret && { secretsChanged: ['value'] }),
    at: ctx.clock.now(),
    recordName,
    subjectId,
    related: [...related, subjectId, known?.parentId].filter((id) => id !== undefined),
    addresses: [...new Set(texts.toLowerCase().match(ADDRESS))],
    searchKey: searchKey(texts.slice(0, LONGEST_SEARCH_KEY)).replace(/\p{Surrogate}/gu, ''),
  });
}

const DETAILS = { before: 1, after: 1, parts: 1, omitted: 1, addresses: 1, searchKey: 1 };

/**
 * Keeps that a person's records were changed, by whom and when, and forgets what was said of
 * them. What they changed as staff keeps their full name, or deleting an account would hide it.
 */
export async function eraseAuditDetails(
  id: string,
  { email, fullName }: { email: string; fullName?: string },
): Promise<void> {
  const own = { resource: 'users', recordId: id };
  // A correction repeats what they wrote, and a mark is their score.
  const marks = { resource: { $in: ['marks', 'marking'] }, related: id };
  const addresses = [email, ...(await AuditEntry.distinct('addresses', own))];
  await AuditEntry.updateMany(
    { $or: [own, marks, { addresses: { $in: addresses } }] },
    { erased: true, $unset: { ...DETAILS, recordName: 1 } },
  );
  // Older entries hold a copy of a plan's learner and of an article's author.
  for (const copy of ['after.learner', 'after.author', 'before.author'])
    await AuditEntry.updateMany(
      { resource: { $in: ['user-subscriptions', 'blog'] }, [`${copy}.id`]: id },
      { [copy]: id },
    );
  if (fullName)
    await AuditEntry.updateMany({ actorId: id, recordId: { $ne: id } }, { actorName: fullName });
}
