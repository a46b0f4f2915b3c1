import * as z from 'zod';

import { type ResourceContract, storedRecord } from '../http/resource';
import { CONJUGATION_CLASSES } from '../korean/conjugation-class';
import {
  id,
  optionalText,
  says,
  text,
  textByLanguage,
  textsByLanguage,
} from '../validation/fields';
import { PARTS_OF_SPEECH } from './constants';

const partOfSpeech = z.enum(PARTS_OF_SPEECH);
const conjugationClass = z.enum(CONJUGATION_CLASSES);

/** What a teacher writes about a word, whether in a form or in a file. */
export const wordContent = z.object({
  word: text(1, 50),
  meanings: textByLanguage(100).refine(
    (meanings) => Object.keys(meanings).length > 0,
    says('meaningRequired'),
  ),
  partOfSpeech,
  pronunciation: optionalText(50),
  example: optionalText(500),
  exampleTranslations: textByLanguage(500).optional(),
  /** For a homograph such as 묻다. Without it, the class follows from the spelling. */
  conjugationClass: conjugationClass.nullish(),
  /** As dictionaries write it, with any native part in Hangul: 工夫하다. */
  hanja: optionalText(50),
  /** The reading that a teacher confirmed: one syllable for each hanja, with spaces between. */
  hanViet: optionalText(200),
  /** Why the reading misleads: công phu does not mean study. */
  falseFriend: textByLanguage(300).optional(),
});

export const word = z.object({
  id,
  groupId: id,
  word: z.string(),
  meanings: textsByLanguage,
  partOfSpeech,
  pronunciation: z.string(),
  example: z.string(),
  exampleTranslations: textsByLanguage,
  conjugationClass: conjugationClass.nullable(),
  hanja: z.string(),
  hanViet: z.string(),
  falseFriend: textsByLanguage,
  /** Signed links that work for a few hours. */
  imageUrl: z.string().nullable(),
  audioUrl: z.string().nullable(),
});
export type Word = z.output<typeof word>;

export const readingSuggestions = z.object({
  characters: z.array(
    z.object({
      character: z.string(),
      syllable: z.string().optional(),
      /** The likeliest first. Empty for a character that the dictionary lacks. */
      readings: z.array(z.string()),
    }),
  ),
});
export type ReadingSuggestions = z.output<typeof readingSuggestions>;

export const wordResource = {
  access: 'staff',
  input: wordContent.extend({ groupId: id, imageId: id.nullish(), audioId: id.nullish() }),
  record: storedRecord.extend({
    ...word.shape,
    imageId: id.nullable(),
    audioId: id.nullable(),
    /** The place in its group; a new word goes last. */
    position: z.int(),
  }),
  filter: z
    .object({ groupId: id, partOfSpeech, reading: z.enum(['awaiting', 'confirmed']) })
    .partial(),
  sortable: ['position', 'word', 'partOfSpeech', 'groupId', 'createdAt', 'updatedAt'],
  exportable: true,
} satisfies ResourceContract;
