import { spokenDifferences, typedDifferences } from '@hangil/shared/grading/differences';
import { findWord } from '@hangil/shared/grading/find-word';
import { gradeWord, targetOf } from '@hangil/shared/grading/grade';
import { writtenWords } from '@hangil/shared/korean/written-words';
import { type Language, pickText } from '@hangil/shared/language/languages';
import type { Word } from '@hangil/shared/vocabulary/schemas';
import { commonWording } from '../../lib/i18n/i18n';
import { mayBeHeard } from '../../lib/speech';
import type { Phrase, StudyItem } from '../../lib/study/deck';
import { isTyped } from '../../lib/study/run';
import { clash, optionsFor } from './distractors';
import { WordCard } from './word-card/word-card';

/** A word among those of its group, as the study modes see it. */
export function wordItem(
  word: Word,
  { words, language }: { words: Word[]; language: Language },
  reader: Language,
): StudyItem {
  const termOf = (one: Word): Required<Phrase> => ({ text: one.word, language });
  const meaningOf = (one: Word): Required<Phrase> =>
    pickText(one.meanings, reader) ?? { text: '', language: reader };
  const [term, meaning] = [{ ...termOf(word), audioUrl: word.audioUrl }, meaningOf(word)];

  const item: StudyItem = {
    kind: 'vocabulary',
    term,
    sayable: true,
    meaning,
    example: word.example
      ? { text: word.example, language, translation: pickText(word.exampleTranslations, reader) }
      : undefined,
    details: (folded) => <WordCard word={word} item={item} folded={folded} />,
    ladder() {
      const canChoose = words.some((other) => other !== word && !clash(word, other));
      const first = canChoose
        ? (['choose-meaning', 'choose-word'] as const)
        : (['type-meaning'] as const);
      return [...first, 'type-word', ...(mayBeHeard(term) ? (['dictation'] as const) : [])];
    },
    question(exercise) {
      // The meaning tells homophones apart, which no ear could.
      if (exercise === 'dictation') return { sound: term, clues: [meaning.text], answer: term };
      const asksMeaning = exercise.endsWith('meaning');
      const [promptOf, answerOf] = asksMeaning ? [termOf, meaningOf] : [meaningOf, termOf];
      const options = isTyped(exercise)
        ? undefined
        : optionsFor(word, words, (one) => meaningOf(one).language);
      return {
        prompt: promptOf(word),
        sound: asksMeaning ? term : undefined,
        clues:
          asksMeaning || word.partOfSpeech === 'other'
            ? []
            : [commonWording().partsOfSpeech[word.partOfSpeech]],
        options: options?.map((one) => ({ ...answerOf(one), goesWith: promptOf(one).text })),
        answer: answerOf(word),
      };
    },
    grade: (attempt) =>
      gradeWord(
        word,
        { ...attempt, meaningLanguage: meaning.language },
        { language, group: words },
      ),
    compare({ exercise, given, part }) {
      if (exercise === 'speak') return spokenDifferences(targetOf(word, language, part), given);
      return exercise === 'type-meaning'
        ? typedDifferences(meaning.text, 'meaning', given)
        : typedDifferences(word.word, 'word', given);
    },
    locate: (sentence) => findWord(writtenWords(sentence), targetOf(word, language)),
  };
  return item;
}
