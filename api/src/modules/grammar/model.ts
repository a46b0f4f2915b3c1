import type { ByLanguage } from '@hangil/shared/language/languages';
import { Schema } from 'mongoose';
import {
  defineModel,
  type Id,
  type Stamped,
  stampFields,
  textsField,
} from '../../platform/database/model';
import { defineGroupModel } from '../content/service';

export const GrammarGroup = defineGroupModel('grammargroups');

export interface PointRow extends Stamped {
  groupId: Id;
  position: number;
  title: string;
  pattern: string;
  content: string;
  usage: string;
  translations?: { content?: ByLanguage; usage?: ByLanguage };
  examples: { text: string; translations?: ByLanguage; accepted?: string[] }[];
  searchKey: string;
}

export const GrammarPoint = defineModel<PointRow>(
  'grammarpoints',
  {
    groupId: { type: Schema.Types.ObjectId, required: true },
    position: { type: Number, required: true },
    title: { type: String, required: true },
    pattern: { type: String, default: '' },
    content: { type: String, required: true },
    usage: { type: String, default: '' },
    translations: { content: textsField, usage: textsField },
    examples: [
      new Schema({ text: String, translations: textsField, accepted: [String] }, { _id: false }),
    ],
    searchKey: String,
    ...stampFields,
  },
  [[{ groupId: 1, position: 1, _id: 1 }]],
);
