import type { Difference } from '@hangil/shared/audit/contract';
import { Schema } from 'mongoose';
import { defineModel, type Id } from '../../platform/database/model';

export type Values = Record<string, unknown>;

export interface EntryRow {
  _id: Id;
  at: Date;
  actorId: string | null;
  /** Set when the actor's account is deleted. Until then the name is read from the account. */
  actorName?: string;
  action: string;
  resource: string;
  recordId: string;
  recordName?: string;
  subjectId?: string;
  /** Other records in whose history it belongs. */
  related?: string[];
  /** The short fields that differ, whole. */
  before?: Values;
  after?: Values;
  /** Of the long ones, only the parts that differ. */
  parts?: Difference[];
  omitted?: number;
  secretsChanged?: string[];
  /** The addresses in its values, by which erasing an account finds it. */
  addresses?: string[];
  erased?: boolean;
  searchKey?: string;
}

export const AuditEntry = defineModel<EntryRow>(
  'auditentries',
  {
    at: Date,
    actorId: String,
    actorName: String,
    action: String,
    resource: String,
    recordId: String,
    recordName: String,
    subjectId: String,
    related: [String],
    before: Schema.Types.Mixed,
    after: Schema.Types.Mixed,
    parts: Schema.Types.Mixed,
    omitted: Number,
    secretsChanged: [String],
    addresses: [String],
    erased: Boolean,
    searchKey: String,
  },
  [
    [{ at: -1, _id: -1 }],
    [{ resource: 1, recordId: 1 }],
    [{ recordId: 1 }],
    [{ related: 1 }],
    [{ actorId: 1, at: -1, _id: -1 }],
    [{ addresses: 1 }],
  ],
);
