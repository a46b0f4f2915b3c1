import {
  type Level,
  LEVELS,
  PUBLISH_STATUSES,
  type PublishStatus,
} from '@hangil/shared/content/constants';
import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import type { Model } from 'mongoose';
import {
  defineModel,
  type Described,
  stampFields,
  textsField,
} from '../../platform/database/model';
import { isSeeding } from '../../platform/database/seed-once';

/** What everything that a school publishes has. */
export interface Published extends Described {
  language: Language;
  level: Level;
  status: PublishStatus;
  free: boolean;
  /** It came with the product. */
  starter?: boolean;
  searchKey: string;
}

export const publishedFields = {
  name: { type: String, required: true },
  description: { type: String, default: '' },
  translations: { name: textsField, description: textsField },
  language: { type: String, enum: LANGUAGES, required: true },
  level: { type: String, enum: LEVELS, required: true },
  status: { type: String, enum: PUBLISH_STATUSES, default: 'draft' },
  free: { type: Boolean, default: false },
  starter: { type: Boolean, default: isSeeding },
  searchKey: String,
  ...stampFields,
} as const;

export interface GroupRow extends Published {
  itemCount: number;
  /** The highest position ever given to one of its items. */
  lastPosition: number;
}

export const defineGroupModel = (collection: string): Model<GroupRow> =>
  defineModel<GroupRow>(
    collection,
    {
      ...publishedFields,
      itemCount: { type: Number, default: 0 },
      lastPosition: { type: Number, default: 0 },
    },
    [[{ status: 1, createdAt: 1, _id: 1 }], [{ name: 1 }]],
  );

/** What the school made itself and learners can see. */
export const OWN_PUBLISHED = { status: 'published', starter: { $ne: true } } as const;
