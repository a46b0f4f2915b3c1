import type { Analyser } from '../korean/written-words';
import { type Language, LANGUAGES, pickText } from '../language/languages';
import { type Exercise, RATINGS } from '../study/exercises';
import { type Entry, shareMeaning, type Target } from './entry';
import { firstOf, type Grade, gradeOf, RIGHT, WRONG } from './notes';
import { gradeSentence } from './sentence';
import { gradeSpoken } from './spoken-answer';
import { gradeTyped, matchKey } from './typed-answer';

export interface Attempt {
  exercise: Exercise;
  given: string;
  /** The language in which the meaning was shown or asked for. Without it, any will do. */
  meaningLanguage?: Language;
  /** What was to be said, in `speak`. */
  part?: 'word' | 'example';
  /** The sentence that a grammar exercise was made from. */
  example?: string;
}

export interface Surroundings {
  /** The language that the word is in. */
  language: Language;
  /** The other words of its group, among which a synonym may be. */
  group?: readonly Pick<Entry, 'word' | 'meanings'>[];
  analyse?: Analyser;
}

export function targetOf(entry: Entry, language: Language, part: Attempt['part'] = 'word'): Target {
  if (part === 'example' && entry.example)
    return { key: entry.example, language, partOfSpeech: 'phrase' };
  const { word: key, partOfSpeech, pronunciation, conjugationClass } = entry;
  return { key, language, partOfSpeech, pronunciation, conjugationClass };
}

function gradeMeaning(
  { meanings, partOfSpeech }: Entry,
  { exercise, given, meaningLanguage }: Attempt,
): Grade {
  const shown = meaningLanguage && pickText(meanings, meaningLanguage)?.language;
  const grades = (shown ? [shown] : LANGUAGES).flatMap((language) => {
    const key = meanings[language];
    if (!key) return [];
    const target = { key, language, partOfSpeech };
    return exercise === 'choose-meaning'
      ? (matchKey(target, 'meaning', given) ?? WRONG)
      : gradeTyped(target, 'meaning', given);
  });
  return grades.includes(RIGHT) ? RIGHT : gradeOf(firstOf(grades.flatMap(({ notes }) => notes)));
}

/** Runs in the browser for instant feedback, and on the server for the verdict that counts. */
export function gradeWord(
  entry: Entry,
  attempt: Attempt,
  { language, group = [], analyse }: Surroundings,
): Grade {
  const { exercise, given, meaningLanguage, part } = attempt;
  const target = targetOf(entry, language);
  switch (exercise) {
    case 'flashcard':
      return RATINGS.some((rating) => rating === given && rating !== 'again') ? RIGHT : WRONG;
    case 'choose-meaning':
    case 'type-meaning':
      return gradeMeaning(entry, attempt);
    case 'choose-word': {
      // An option is no slip of the fingers, so it earns no second go. It may still be worth a note.
      const grade = gradeTyped(target, 'word', given);
      return grade.verdict === 'retry' ? WRONG : grade;
    }
    case 'type-word': {
      const shown = meaningLanguage && pickText(entry.meanings, meaningLanguage)?.language;
      const synonyms = group
        // The spelling first, since comparing meanings takes far longer.
        .filter(({ word: key }) => matchKey({ key, language }, 'word', given))
        .filter((other) => shareMeaning(entry, other, shown))
        .map(({ word }) => word);
      return gradeTyped(target, 'word', given, synonyms);
    }
    case 'dictation':
      return gradeTyped(target, 'word', given);
    case 'speak':
      return gradeSpoken(targetOf(entry, language, part), given);
    case 'write-sentence':
      return gradeSentence(target, given, analyse);
    default:
      return WRONG;
  }
}
