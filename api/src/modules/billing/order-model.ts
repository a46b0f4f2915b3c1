import type { CARD_KINDS, OrderStatus, PaymentMethod } from '@hangil/shared/billing/constants';
import type { Terms } from '@hangil/shared/billing/periods';
import type { Order as ShownOrder, Transfer } from '@hangil/shared/billing/schemas';
import { type ByLanguage, type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { Schema } from 'mongoose';
import { defineModel, type Id, type Stamped, stampFields } from '../../platform/database/model';

const { ObjectId, Mixed } = Schema.Types;
const languages = [{ type: String, enum: LANGUAGES }];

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
  /** Which languages those were, by period. */
  added?: Record<string, Language[]>;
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
    added: Mixed,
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

/** Reads an order by writing it, so that all transactions that settle it take turns. */
export const holdOrder = (id: Id | string): Promise<OrderRow | null> =>
  Order.findByIdAndUpdate(id, { $inc: { revision: 1 } }).lean();
