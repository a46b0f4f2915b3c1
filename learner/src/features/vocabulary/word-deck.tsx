import { gradeWord } from '@hangil/shared/grading/grade';
import type { ResponseOf } from '@hangil/shared/http/client';
import { type Language, pickText } from '@hangil/shared/language/languages';
import type { Word } from '@hangil/shared/vocabulary/schemas';
import { groupText } from '../../lib/group-text';
import { commonWording } from '../../lib/i18n/i18n';
import type { Spoken } from '../../lib/speech';
import type { Deck, Phrase } from '../../lib/study/deck';
import { isTyped } from '../../lib/study/run';
import { clash, optionsFor } from './distractors';
import { WordCard } from './word-card';

export type Group = ResponseOf<'GET /vocabulary-groups/{id}'>;

/** A vocabulary group as the study modes see it, for a reader of `language`. */
export function wordDeck(group: Group, language: Language): Deck {
  const byId = new Map(group.words.map((word) => [word.id, word]));
  function wordOf(itemId: string): Word {
    const word = byId.get(itemId);
    if (!word) throw new Error(`The group has no word ${itemId}.`);
    return word;
  }
  const termOf = (word: Word): Spoken => ({
    text: word.word,
    language: group.language,
    audioUrl: word.audioUrl,
  });
  const meaningOf = (word: Word): Phrase =>
    pickText(word.meanings, language) ?? { text: '', language };
  const path = `/vocabulary-groups/${group.id}`;

  return {
    id: group.id,
    name: groupText(group, language).name,
    paths: {
      group: path,
      flashcard: `${path}/flashcard-vocabulary`,
      learn: `${path}/learn-vocabulary`,
      test: `${path}/test-vocabulary`,
    },
    itemIds: [...byId.keys()],
    item(itemId) {
      const word = wordOf(itemId);
      const [term, meaning] = [termOf(word), meaningOf(word)];
      return { term, meaning, details: <WordCard word={word} term={term} meaning={meaning} /> };
    },
    ladder(itemId) {
      const word = wordOf(itemId);
      const canChoose = group.words.some((other) => other !== word && !clash(word, other));
      return canChoose
        ? ['choose-meaning', 'choose-word', 'type-word']
        : ['type-meaning', 'type-word'];
    },
    question(itemId, exercise) {
      const word = wordOf(itemId);
      const [term, meaning] = [termOf(word), meaningOf(word)];
      const asksMeaning = exercise.endsWith('meaning');
      const answerOf = asksMeaning ? meaningOf : termOf;
      const named = word.partOfSpeech !== 'other' && !asksMeaning;
      return {
        prompt: asksMeaning ? { ...term, sound: term } : meaning,
        clue: named ? commonWording().partsOfSpeech[word.partOfSpeech] : undefined,
        options: isTyped(exercise)
          ? undefined
          : optionsFor(word, group.words, (one) => meaningOf(one).language).map(answerOf),
        answer: answerOf(word),
        grade: (given) => gradeWord(word, { exercise, given, meaningLanguage: meaning.language }),
      };
    },
  };
}
