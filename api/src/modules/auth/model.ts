import type { Language } from '@hangil/shared/language/languages';
import { Schema } from 'mongoose';
import { defineModel, REMOVE_WHEN_EXPIRED } from '../../platform/database/model';

/** The codes sent to one address for one purpose. */
interface EmailCodesRow {
  /** A keyed hash of the purpose and the address. */
  _id: string;
  /** Spent ones stay, since the limits on sending count them. */
  codes: { hash: string; sentAt: Date; triesLeft: number }[];
  expiresAt: Date;
}

export const EmailCodes = defineModel<EmailCodesRow>(
  'emailcodes',
  {
    _id: String,
    codes: [new Schema({ hash: String, sentAt: Date, triesLeft: Number }, { _id: false })],
    expiresAt: Date,
  },
  [REMOVE_WHEN_EXPIRED],
);

/** One password offered for an address that is not verified yet. */
export interface RegistrationRow {
  /** The ticket. */
  _id: string;
  email: string;
  passwordHash: string;
  learningLanguage: Language;
  interfaceLanguage?: Language;
  createdAt?: Date;
  consentedAt?: Date;
  /** Another password was offered for the address, whether or not that offer is still stored. */
  contested?: boolean;
  expiresAt: Date;
}

export const Registration = defineModel<RegistrationRow>(
  'registrations',
  {
    _id: String,
    email: String,
    passwordHash: String,
    learningLanguage: String,
    interfaceLanguage: String,
    createdAt: Date,
    consentedAt: Date,
    contested: Boolean,
    expiresAt: Date,
  },
  [[{ email: 1 }], REMOVE_WHEN_EXPIRED],
);
