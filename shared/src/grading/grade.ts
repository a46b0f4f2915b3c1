import { type ByLanguage, type Language, pickText } from '../language/languages';
import { type Exercise, RATINGS, type Verdict } from '../study/exercises';

export interface Grade {
  verdict: Verdict;
  notes: { code: string }[];
}

interface Attempt {
  exercise: Exercise;
  given: string;
  meaningLanguage?: Language;
}

export function normalise(text: string): string {
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[.!?…~ ]+$/, '')
    .trim();
}

/** The whole key, and each of the alternatives that it lists. */
export function acceptedAnswers(key: string, kind: 'word' | 'meaning'): string[] {
  const alternatives = key.split(kind === 'word' ? / \/ |;/ : /[/;,]/);
  return [key, ...alternatives].map(normalise).filter(Boolean);
}

/** Runs in the browser for instant feedback, and on the server for the verdict that counts. */
export function gradeWord(
  word: { word: string; meanings: ByLanguage },
  { exercise, given, meaningLanguage }: Attempt,
): Grade {
  const meanings = meaningLanguage
    ? [pickText(word.meanings, meaningLanguage)?.text ?? '']
    : Object.values(word.meanings);
  const accepted =
    exercise === 'flashcard'
      ? RATINGS.filter((rating) => rating !== 'again')
      : exercise.endsWith('word')
        ? acceptedAnswers(word.word, 'word')
        : meanings.flatMap((meaning) => acceptedAnswers(meaning, 'meaning'));
  return {
    verdict: accepted.some((answer) => answer === normalise(given)) ? 'correct' : 'wrong',
    notes: [],
  };
}
