import { gradeSentence } from '@hangil/shared/grading/sentence';
import { workExamples } from '@hangil/shared/grammar/examples';
import { findPattern } from '@hangil/shared/grammar/find-pattern';
import { gradeCloze } from '@hangil/shared/grammar/grade-cloze';
import { gradeOwnSentence } from '@hangil/shared/grammar/grade-sentence';
import type { Point } from '@hangil/shared/grammar/schemas';
import type { Analyser } from '@hangil/shared/korean/written-words';
import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { classFault, hanjaFault, readingFault } from '@hangil/shared/vocabulary/word-rules';
import { readContent } from '../files';
import { grammarFile, vocabularyFile } from '../formats/groups';
import { repeatedIn, unless } from './faults';

type Texts = Partial<Record<Language, string>>;

const hasBothTranslations = (texts: Texts | undefined, taught: Language): boolean =>
  LANGUAGES.every((language) => (language === taught) !== Boolean(texts?.[language]));

/** Each example is graded as a learner's own sentence would be, with the analyser and as a browser does without it. */
export function vocabularyFaults(name: string, analyse: Analyser): string[] {
  const { words, language } = readContent(name, vocabularyFile);
  const own = words.flatMap((entry) => {
    const { word, example = '', hanja = '', hanViet = '', conjugationClass } = entry;
    const target = {
      ...entry,
      key: word,
      language,
      conjugationClass: conjugationClass ?? undefined,
    };
    const refused = [analyse, undefined]
      .map((analyser) => gradeSentence(target, example, analyser))
      .find(({ verdict }) => verdict !== 'correct');
    const rule =
      hanjaFault(hanja) ?? readingFault(hanja, hanViet) ?? classFault(word, conjugationClass);
    return [
      ...unless(!refused, `its example is refused: ${JSON.stringify(refused?.notes)}`),
      ...unless(!rule, `it breaks the rule ${rule}`),
      ...unless(!hanja || hanViet, 'its hanja have no reading'),
      ...unless(
        hasBothTranslations(entry.meanings, language),
        'it needs a meaning in each other language',
      ),
      ...unless(
        hasBothTranslations(entry.exampleTranslations, language),
        'its example needs both translations',
      ),
    ].map((fault) => `${word}: ${fault}`);
  });
  // Two words with one meaning could not be told apart in a question.
  const meanings = LANGUAGES.flatMap((one) =>
    repeatedIn(words.flatMap((word) => word.meanings[one] ?? [])),
  );
  return [
    ...own,
    ...[...meanings, ...repeatedIn(words.map(({ word }) => word))].map(
      (text) => `${text}: it stands twice`,
    ),
  ];
}

const LEAST_EXAMPLES = 4;

function pointFaults(point: Point, language: Language, analyse: Analyser): string[] {
  const worked = workExamples(point, language);
  return [
    ...unless(worked.length >= LEAST_EXAMPLES, `it needs ${LEAST_EXAMPLES} examples`),
    ...unless(
      worked.some(({ tiles }) => tiles),
      'no example can be put in order',
    ),
    ...worked.flatMap((example) => {
      const { sentence, blank, answers, translations } = example;
      const found = findPattern(point, sentence, language);
      const covered =
        blank &&
        found !== 'unknown' &&
        found.some(({ start, end }) => start < blank.end && end > blank.start);
      const { verdict, notes } = gradeOwnSentence(point, sentence, language, analyse);
      return [
        ...unless(covered, 'the pattern is not found in its blank'),
        ...unless(verdict === 'correct', `it is refused as a sentence: ${JSON.stringify(notes)}`),
        ...unless(
          answers.every(
            (answer) => gradeCloze(point, example, answer, language)?.verdict === 'correct',
          ),
          'its own answer is refused',
        ),
        ...unless(hasBothTranslations(translations, language), 'it needs both translations'),
      ].map((fault) => `${sentence} ${fault}`);
    }),
  ];
}

export function grammarFaults(name: string, analyse: Analyser): string[] {
  const { points, language } = readContent(name, grammarFile);
  return points.flatMap(({ title, pattern = '', content, usage = '', examples }) => {
    const point = {
      id: '',
      groupId: '',
      title,
      pattern,
      content,
      usage,
      translations: { content: {}, usage: {} },
      examples: examples.map(({ text, translations = {}, accepted = [] }) => ({
        text,
        translations,
        accepted,
      })),
    };
    return pointFaults(point, language, analyse).map((fault) => `${title}: ${fault}`);
  });
}
