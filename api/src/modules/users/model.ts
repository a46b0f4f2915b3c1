import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import type { COUNTRIES } from '@hangil/shared/users/schemas';
import { type Role, ROLES } from '@hangil/shared/users/roles';
import { Schema } from 'mongoose';
import {
  defineModel,
  type Id,
  REMOVE_WHEN_EXPIRED,
  type Stamped,
  stampFields,
} from '../../platform/database/model';

/** A secret that opens the account once. */
interface Pass {
  hash: string;
  expiresAt: Date;
}

const pass = new Schema({ hash: String, expiresAt: Date }, { _id: false });

export interface UserRow extends Stamped {
  email: string;
  /** Empty until someone from a roster chooses one. */
  passwordHash: string;
  fullName: string;
  role: Role;
  learningLanguage: Language;
  /** What they last read the site in, for mail that no request of theirs prompts. */
  interfaceLanguage?: Language;
  /** As YYYY-MM-DD. */
  birthday?: string;
  country?: (typeof COUNTRIES)[number];
  phone?: string;
  bio?: string;
  ranked?: boolean;
  /** What the public sees of them. */
  displayName?: string;
  avatarId?: Id | null;
  /** Barred from the sidewalk, and from nothing else. */
  suspendedUntil?: Date | null;
  /** Barred from signing in. */
  suspendedAt?: Date | null;
  suspensionReason?: string;
  /** When they last used the site, to within a few minutes. */
  lastActiveAt?: Date;
  invitations?: Pass[];
  /** For the screen that still awaits a code after an admin verified its registration. */
  handover?: Pass | null;
  consent?: { termsVersion: string; at: Date };
  searchKey: string;
  /** Only ever raised, to make transactions that rely on this row conflict. */
  reliedOn?: number;
}

export const User = defineModel<UserRow>(
  'users',
  {
    email: { type: String, required: true },
    passwordHash: String,
    fullName: { type: String, default: '' },
    role: { type: String, enum: ROLES, required: true },
    learningLanguage: { type: String, enum: LANGUAGES, default: 'ko' },
    interfaceLanguage: { type: String, enum: LANGUAGES },
    birthday: String,
    country: String,
    phone: String,
    bio: String,
    ranked: Boolean,
    displayName: String,
    avatarId: Schema.Types.ObjectId,
    suspendedUntil: Date,
    suspendedAt: Date,
    suspensionReason: String,
    lastActiveAt: Date,
    invitations: { type: [pass], default: undefined },
    handover: pass,
    consent: new Schema({ termsVersion: String, at: Date }, { _id: false }),
    searchKey: String,
    reliedOn: Number,
    ...stampFields,
  },
  [[{ email: 1 }, { unique: true }], [{ role: 1, createdAt: 1 }], [{ createdAt: -1 }]],
);

export interface LoginRow {
  _id: Id;
  userId: Id;
  /** "Keep me signed in": no idle limit. */
  remembered: boolean;
  lastUsedAt: Date;
  expiresAt: Date;
}

export const Login = defineModel<LoginRow>(
  'logins',
  { userId: Schema.Types.ObjectId, remembered: Boolean, lastUsedAt: Date, expiresAt: Date },
  [[{ userId: 1 }], REMOVE_WHEN_EXPIRED],
);

interface LockoutRow {
  /** A keyed hash of the address, whether or not it has an account. */
  _id: string;
  failures: number;
  lockedUntil?: Date;
  expiresAt: Date;
}

export const Lockout = defineModel<LockoutRow>(
  'lockouts',
  { _id: String, failures: Number, lockedUntil: Date, expiresAt: Date },
  [REMOVE_WHEN_EXPIRED],
);
