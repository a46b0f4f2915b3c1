import * as z from 'zod';
import { type ResourceContract, storedRecord } from '../http/resource';
import {
  id,
  optionalText,
  says,
  text,
  textByLanguage,
  textsByLanguage,
} from '../validation/fields';

export const MAX_EXAMPLES = 20;

/** No brackets, or one pair around some text. */
const hasOneBlankAtMost = (sentence: string): boolean =>
  /^[^[\]]*(\[[^[\]]*[^[\]\s][^[\]]*\][^[\]]*)?$/.test(sentence);

const exampleInput = z.strictObject({
  /** Square brackets mark the blank: 저는 수영을 [할 수 있어요]. Without them it is found from the pattern. */
  text: text(1, 300).refine(hasOneBlankAtMost, says('oneBlank')),
  translations: textByLanguage(300).optional(),
  /** Other right answers: for the blank, or whole sentences in another word order. */
  accepted: z.array(text(1, 300)).max(10).optional(),
});

/** What a teacher writes about a grammar point, whether in a form or in a file. */
export const pointContent = z.object({
  title: text(1, 100),
  /** As teachers write it, such as -(으)ㄹ 수 있다. Needed only when the title does not hold it. */
  pattern: optionalText(100),
  content: text(1, 4000),
  usage: optionalText(4000),
  translations: z
    .strictObject({
      content: textByLanguage(4000).optional(),
      usage: textByLanguage(4000).optional(),
    })
    .optional(),
  examples: z.array(exampleInput).min(1, says('exampleRequired')).max(MAX_EXAMPLES),
});

export const point = z.object({
  id,
  groupId: id,
  title: z.string(),
  pattern: z.string(),
  content: z.string(),
  usage: z.string(),
  translations: z.object({ content: textsByLanguage, usage: textsByLanguage }),
  examples: z.array(
    z.object({ text: z.string(), translations: textsByLanguage, accepted: z.array(z.string()) }),
  ),
});
export type Point = z.output<typeof point>;

export const pointResource = {
  access: 'staff',
  input: pointContent.extend({ groupId: id }),
  record: storedRecord.extend({ ...point.shape, position: z.int() }),
  filter: z.object({ groupId: id }).partial(),
  sortable: ['position', 'title', 'groupId', 'createdAt', 'updatedAt'],
  exportable: true,
} satisfies ResourceContract;
