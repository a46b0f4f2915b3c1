import { PAYMENT_METHODS, type Period } from '@hangil/shared/billing/periods';
import { LANGUAGES } from '@hangil/shared/language/languages';
import { Schema } from 'mongoose';
import { defineModel, type Id } from '../../platform/database/model';

interface PeriodRow extends Period {
  _id: Id;
  userId: Id;
}

export const SubscriptionPeriod = defineModel<PeriodRow>(
  'periods',
  {
    userId: { type: Schema.Types.ObjectId, required: true },
    languages: [{ type: String, enum: LANGUAGES }],
    startsAt: { type: Date, required: true },
    endsAt: { type: Date, default: null },
    method: { type: String, enum: PAYMENT_METHODS, required: true },
    cancelledAt: Date,
  },
  [[{ userId: 1, startsAt: 1 }]],
);

/** A keyed hash of each address that has had its trial. It outlives the account. */
export const TrialClaim = defineModel<{ _id: string }>('trialclaims', { _id: String });
