import { groupInput } from '@hangil/shared/content/schemas';
import { pointContent } from '@hangil/shared/grammar/schemas';
import { wordContent } from '@hangil/shared/vocabulary/schemas';
import { z } from 'zod';
import { explained, heading, headingInput, inAny, others } from './common';

const optional = z.string().optional();

const word = inAny.extend({
  word: z.string(),
  partOfSpeech: z.string(),
  pronunciation: z.string(),
  conjugationClass: optional,
  hanja: optional,
  hanViet: optional,
  falseFriend: explained.optional(),
  example: inAny,
});

export const vocabularyFile = heading
  .extend({ words: z.array(word) })
  .transform((file): unknown => ({
    ...headingInput(file),
    words: file.words.map(({ vi, en, ko, example, ...rest }) => {
      const { [file.language]: text, ...exampleTranslations } = example;
      return { ...rest, meanings: { vi, en, ko }, example: text, exampleTranslations };
    }),
  }))
  .pipe(groupInput.extend({ words: z.array(wordContent) }));

const MISTAKE = { vi: 'Lỗi thường gặp', en: 'A common mistake', ko: '자주 하는 실수' };

const point = z.strictObject({
  title: z.string(),
  pattern: optional,
  meaning: explained,
  usage: explained,
  mistake: explained,
  examples: z.array(inAny.extend({ accepted: z.array(z.string()).optional() })),
});

/** The mistake is the last paragraph of the usage, where a teacher would edit it. */
function usageIn(
  { usage, mistake }: z.output<typeof point>,
  language: keyof typeof MISTAKE,
): string | undefined {
  const [how, wrong] = [usage[language], mistake[language]];
  return how && wrong && `${how.trim()}\n\n${MISTAKE[language]}: ${wrong}`;
}

export const grammarFile = heading
  .extend({ points: z.array(point) })
  .transform((file): unknown => ({
    ...headingInput(file),
    points: file.points.map((one) => ({
      title: one.title,
      pattern: one.pattern,
      content: one.meaning.vi,
      usage: usageIn(one, 'vi'),
      translations: {
        content: others(one.meaning),
        usage: { en: usageIn(one, 'en'), ko: usageIn(one, 'ko') },
      },
      examples: one.examples.map(({ accepted, ...texts }) => {
        const { [file.language]: text, ...translations } = texts;
        return { text, translations, accepted };
      }),
    })),
  }))
  .pipe(groupInput.extend({ points: z.array(pointContent) }));
