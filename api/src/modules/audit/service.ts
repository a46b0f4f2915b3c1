import { isDeepStrictEqual } from 'node:util';
import { Schema } from 'mongoose';
import type { Context } from '../../platform/context';
import { defineModel } from '../../platform/database/model';

interface Change {
  /** Null for a command run by the operator. */
  actorId: string | null;
  action: 'create' | 'update' | 'delete' | 'import' | 'regrade' | 'reset';
  resource: string;
  recordId: string;
  before?: object;
  after?: object;
  /** By name only. */
  secretsChanged?: string[];
}

const AuditEntry = defineModel<Change & { at: Date }>(
  'auditentries',
  {
    at: Date,
    actorId: String,
    action: String,
    resource: String,
    recordId: String,
    before: Schema.Types.Mixed,
    after: Schema.Types.Mixed,
    secretsChanged: [String],
  },
  [[{ at: -1 }], [{ resource: 1, recordId: 1 }]],
);

/** Without what `other` has too, and without signed links, which are passes to paid media. */
function worthKeeping(record: object | undefined, other: object = {}): object | undefined {
  const others = new Map(Object.entries(other));
  const kept = Object.entries(record ?? {}).filter(
    ([field, value]) => !/Urls?$/.test(field) && !isDeepStrictEqual(value, others.get(field)),
  );
  return record && Object.fromEntries(kept);
}

/** Notes a staff change: who, what, when, and the fields that differ before and after. */
export async function recordChange(
  ctx: Context,
  { before, after, ...change }: Change,
): Promise<void> {
  await AuditEntry.create({
    ...change,
    at: ctx.clock.now(),
    before: worthKeeping(before, after),
    after: worthKeeping(after, before),
  });
}

/** Keeps that a record was changed, by whom and when, and forgets what it held. */
export async function eraseAuditDetails(resource: string, recordId: string): Promise<void> {
  await AuditEntry.updateMany({ resource, recordId }, { $unset: { before: 1, after: 1 } });
}
