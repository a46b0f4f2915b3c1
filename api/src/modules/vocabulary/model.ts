import {
  CONJUGATION_CLASSES,
  type ConjugationClass,
} from '@hangil/shared/korean/conjugation-class';
import { type ByLanguage } from '@hangil/shared/language/languages';
import { type PartOfSpeech, PARTS_OF_SPEECH } from '@hangil/shared/vocabulary/constants';
import { Schema } from 'mongoose';
import {
  defineModel,
  type Id,
  type Stamped,
  stampFields,
  textsField,
} from '../../platform/database/model';
import { defineGroupModel } from '../content/service';

export type { GroupRow } from '../content/service';

export const Group = defineGroupModel('vocabularygroups');

export interface WordRow extends Stamped {
  groupId: Id;
  position: number;
  word: string;
  meanings: ByLanguage;
  partOfSpeech: PartOfSpeech;
  pronunciation: string;
  example: string;
  exampleTranslations?: ByLanguage;
  conjugationClass?: ConjugationClass | null;
  hanja?: string;
  /** Only ever what a teacher confirmed. */
  hanViet?: string;
  falseFriend?: ByLanguage;
  /** Its hanja one by one, for finding the words that share one. */
  rootKeys?: string[];
  imageId?: Id | null;
  audioId?: Id | null;
  searchKey: string;
}

export const Word = defineModel<WordRow>(
  'words',
  {
    groupId: { type: Schema.Types.ObjectId, required: true },
    position: { type: Number, required: true },
    word: { type: String, required: true },
    meanings: textsField,
    partOfSpeech: { type: String, enum: PARTS_OF_SPEECH, required: true },
    pronunciation: { type: String, default: '' },
    example: { type: String, default: '' },
    exampleTranslations: textsField,
    conjugationClass: { type: String, enum: CONJUGATION_CLASSES },
    hanja: { type: String, default: '' },
    hanViet: { type: String, default: '' },
    falseFriend: textsField,
    rootKeys: [String],
    imageId: Schema.Types.ObjectId,
    audioId: Schema.Types.ObjectId,
    searchKey: String,
    ...stampFields,
  },
  [[{ groupId: 1, position: 1, _id: 1 }], [{ rootKeys: 1, groupId: 1 }]],
);
