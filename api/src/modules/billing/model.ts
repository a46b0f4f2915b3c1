import type { PackageType } from '@hangil/shared/billing/constants';
import type { Period } from '@hangil/shared/billing/periods';
import type { Prices } from '@hangil/shared/billing/prices';
import { LANGUAGES } from '@hangil/shared/language/languages';
import { Schema } from 'mongoose';
import {
  defineModel,
  type Described,
  type Id,
  stampFields,
  textsField,
} from '../../platform/database/model';

const { ObjectId, Mixed } = Schema.Types;
const languages = [{ type: String, enum: LANGUAGES }];

export interface PackageRow extends Described, Prices {
  type: PackageType;
  durationDays: number | null;
  onSale: boolean;
  searchKey: string;
}

export const Package = defineModel<PackageRow>('packages', {
  name: String,
  description: String,
  translations: { name: textsField, description: textsField },
  type: { type: String },
  durationDays: Number,
  price: Number,
  extraLanguagePrice: { type: Number, default: 0 },
  onSale: { type: Boolean, default: true },
  searchKey: String,
  ...stampFields,
});

export interface PeriodRow extends Period {
  _id: Id;
  userId: Id;
  /** A trial has none. */
  orderId?: Id;
}

export const SubscriptionPeriod = defineModel<PeriodRow>(
  'periods',
  {
    userId: { type: ObjectId, required: true },
    orderId: ObjectId,
    languages,
    startsAt: { type: Date, required: true },
    endsAt: { type: Date, default: null },
    method: { type: String, required: true },
    terms: Mixed,
    cancelledAt: Date,
  },
  [
    [{ userId: 1, startsAt: 1 }],
    [{ orderId: 1 }, { unique: true, partialFilterExpression: { orderId: { $exists: true } } }],
    [{ endsAt: 1 }],
    [{ method: 1, startsAt: 1, userId: 1 }],
  ],
);

/** Its id is the learner's. Whatever changes their periods writes it first, so that two such changes conflict. */
export interface LedgerRow {
  _id: Id;
  revision: number;
  swappedAt?: Date;
  /** The end date that they were last reminded of. */
  remindedOf?: Date;
}

export const Ledger = defineModel<LedgerRow>('ledgers', {
  revision: Number,
  swappedAt: Date,
  remindedOf: Date,
});

/** A keyed hash of each address that has had its trial. It outlives the account. */
export const TrialClaim = defineModel<{ _id: string }>('trialclaims', { _id: String });
