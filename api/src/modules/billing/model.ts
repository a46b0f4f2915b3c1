import type {
  CARD_KINDS,
  DisputeState,
  OrderStatus,
  PackageType,
  PAYMENT_STATUSES,
  PaymentIssue,
  PaymentMethod,
} from '@hangil/shared/billing/constants';
import type { Period, Terms } from '@hangil/shared/billing/periods';
import type { Prices } from '@hangil/shared/billing/prices';
import type { Order as ShownOrder, Transfer } from '@hangil/shared/billing/schemas';
import { type ByLanguage, type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { Schema } from 'mongoose';
import {
  defineModel,
  type Id,
  type Stamped,
  stampFields,
  textsField,
} from '../../platform/database/model';

const { ObjectId, Mixed } = Schema.Types;
const languages = [{ type: String, enum: LANGUAGES }];

export interface PackageRow extends Stamped, Prices {
  name: string;
  description: string;
  translations?: { name?: ByLanguage; description?: ByLanguage };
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

export type GatewayName = 'momo' | 'stripe';

export interface OrderRow extends Stamped {
  code: string;
  userId: Id;
  kind: ShownOrder['kind'];
  /** A plan keeps a copy of its package, which may change or go. */
  packageId?: Id;
  name: string;
  translations: ByLanguage;
  terms?: Terms;
  /** An upgrade's price holds for these periods only. Once paid, it knows how many languages each gained. */
  quotedFor?: string;
  gained?: Record<string, number>;
  languages: Language[];
  method: PaymentMethod;
  cardKind?: (typeof CARD_KINDS)[number];
  amount: number;
  status: OrderStatus;
  payer?: NonNullable<ShownOrder['payer']>;
  /** Either where to send the money by hand, or whose page takes it. */
  transfer?: Transfer & { bankBin?: string };
  gateway?: GatewayName;
  payUrl?: string;
  /** The provider's name for it. */
  gatewayId?: string;
  checkedAt?: Date;
  expiresAt: Date | null;
  claimedAt?: Date;
  paidAt?: Date;
  revoked?: boolean;
  /** Only ever raised, to make transactions that settle this order conflict. */
  revision?: number;
  note: string;
  searchKey: string;
}

export const Order = defineModel<OrderRow>(
  'orders',
  {
    code: String,
    userId: ObjectId,
    kind: String,
    packageId: ObjectId,
    name: { type: String, default: '' },
    translations: { type: Mixed, default: {} },
    terms: Mixed,
    quotedFor: String,
    gained: Mixed,
    languages,
    method: String,
    cardKind: String,
    amount: Number,
    status: { type: String, default: 'pending' },
    payer: Mixed,
    transfer: Mixed,
    gateway: String,
    payUrl: String,
    gatewayId: String,
    checkedAt: Date,
    expiresAt: { type: Date, default: null },
    claimedAt: Date,
    paidAt: Date,
    revoked: Boolean,
    revision: Number,
    note: { type: String, default: '' },
    searchKey: String,
    ...stampFields,
  },
  [
    [{ code: 1 }, { unique: true }],
    [{ userId: 1, createdAt: -1, _id: -1 }],
    [{ status: 1, expiresAt: 1 }],
    [{ createdAt: -1 }],
  ],
);

/** Money that moved. It is never deleted. */
export interface PaymentRow extends Stamped {
  /** `source:id`, once for each source that has told of this same money. */
  keys: string[];
  amount: number;
  method: PaymentMethod;
  status: (typeof PAYMENT_STATUSES)[number];
  issue?: PaymentIssue;
  orderId?: Id;
  userId?: Id;
  receivedAt: Date;
  reference: string;
  content: string;
  refunded: number;
  dispute?: DisputeState;
  note: string;
  searchKey: string;
}

export const Payment = defineModel<PaymentRow>(
  'payments',
  {
    keys: [String],
    amount: Number,
    method: String,
    status: String,
    issue: String,
    orderId: ObjectId,
    userId: ObjectId,
    receivedAt: Date,
    reference: { type: String, default: '' },
    content: { type: String, default: '' },
    refunded: { type: Number, default: 0 },
    dispute: String,
    note: { type: String, default: '' },
    searchKey: String,
    ...stampFields,
  },
  [
    [{ keys: 1 }, { unique: true }],
    [{ orderId: 1 }],
    [{ status: 1, receivedAt: -1 }],
    [{ receivedAt: -1 }],
  ],
);

export interface Reversal {
  /** The total so far. */
  refunded?: number;
  dispute?: DisputeState;
}

/** One refund, from a provider whose refunds can fail after they were counted. */
export interface Refund {
  id: string;
  amount: number;
  failed: boolean;
}

export interface NoticeRow extends Reversal {
  _id: string;
  heard: number;
  refunds?: Refund[];
}

/**
 * What a provider has said of one payment, under that payment's key. A refund may be told before
 * its payment is, and waits here. Both write this row, so they cannot pass each other unseen.
 */
export const Notice = defineModel<NoticeRow>('paymentnotices', {
  _id: String,
  heard: Number,
  refunds: Mixed,
  refunded: Number,
  dispute: String,
});
