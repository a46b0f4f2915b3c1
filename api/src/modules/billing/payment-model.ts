import type {
  DisputeState,
  PAYMENT_STATUSES,
  PaymentIssue,
  PaymentMethod,
} from '@hangil/shared/billing/constants';
import { Schema } from 'mongoose';
import { defineModel, type Id, type Stamped, stampFields } from '../../platform/database/model';

const { ObjectId, Mixed } = Schema.Types;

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
    [{ userId: 1 }],
    [{ status: 1, receivedAt: -1 }],
    [{ status: 1, userId: 1 }],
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
