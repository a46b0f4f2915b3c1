import * as z from 'zod';
import { BLOCK_LETTERS, printedLettersOf } from '../korean/block';
import { isSyllable } from '../korean/hangul';
import { says, text, textByLanguage, textsByLanguage } from '../validation/fields';
import { MOST_ACTIVITIES, MOST_ENTRIES } from './constants';

const distinct = (items: string[]): boolean => new Set(items).size === items.length;

/** What the on-screen keyboard can type, so that every learner can. */
const korean = text(1, 30).regex(/^[가-힣ㄱ-ㅣ .?]*$/, says('hangulOnly'));

const listOf = (item: z.ZodString): z.ZodArray<z.ZodString> =>
  z.array(item).max(MOST_ENTRIES).refine(distinct, says('repeatedEntry'));

const lettersFor = (place: keyof typeof BLOCK_LETTERS): z.ZodArray<z.ZodString> =>
  listOf(z.string().regex(new RegExp(`^[${BLOCK_LETTERS[place]}]$`), says('letterOutOfPlace')));

const titled = { title: textByLanguage(100).optional() };

const entryInput = z.object({
  text: korean,
  /** What is said in its place: 가 for ㄱ, or 궁물 for 국물. */
  sound: text(0, 30)
    .regex(/^[가-힣 ]*$/, says('hangulOnly'))
    .optional(),
  hint: textByLanguage(100).optional(),
});

const builderInput = z
  .object({
    ...titled,
    kind: z.literal('builder'),
    initials: lettersFor('initial').min(1),
    vowels: lettersFor('vowel').min(1),
    finals: lettersFor('final').default([]),
    targets: listOf(z.string()).default([]),
  })
  .refine(
    ({ initials, vowels, finals, targets }) =>
      targets.every((target) => {
        const { initial, vowel, final } = printedLettersOf(target);
        const offered = initials.includes(initial) && vowels.includes(vowel);
        return isSyllable(target) && offered && (!final || finals.includes(final));
      }),
    { ...says('unbuildableTarget'), path: ['targets'] },
  );

const nearSounds = z
  .array(korean)
  .refine((set) => set.length >= 2 && set.length <= 4 && distinct(set), says('nearSounds'));

export const activitiesInput = z
  .array(
    z.discriminatedUnion('kind', [
      z.object({
        ...titled,
        kind: z.literal('chart'),
        entries: z.array(entryInput).min(1).max(MOST_ENTRIES),
      }),
      builderInput,
      z.object({
        ...titled,
        kind: z.literal('listening'),
        sets: z.array(nearSounds).min(1).max(MOST_ENTRIES),
      }),
      z.object({ ...titled, kind: z.literal('typing'), texts: listOf(korean).min(1) }),
    ]),
  )
  .max(MOST_ACTIVITIES);

const strings = z.array(z.string());
const heading = z.object({ title: textsByLanguage.optional() });
const entry = z.object({
  text: z.string(),
  sound: z.string().optional(),
  hint: textsByLanguage.optional(),
});

export const activity = z.discriminatedUnion('kind', [
  heading.extend({ kind: z.literal('chart'), entries: z.array(entry) }),
  heading.extend({
    kind: z.literal('builder'),
    initials: strings,
    vowels: strings,
    finals: strings,
    targets: strings,
  }),
  heading.extend({ kind: z.literal('listening'), sets: z.array(strings) }),
  heading.extend({ kind: z.literal('typing'), texts: strings }),
]);
export type Activity = z.output<typeof activity>;
export type ActivityOf<Kind extends Activity['kind']> = Extract<Activity, { kind: Kind }>;
