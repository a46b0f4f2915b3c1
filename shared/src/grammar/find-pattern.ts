import type { Analyser, Span } from '../korean/written-words';
import type { Language } from '../language/languages';
import { writtenWords } from '../korean/written-words';
import { findWord } from '../grading/find-word';
import type { Point } from './schemas';

/** Where a sentence uses a pattern that is written as plain words. */
export function findPattern(
  point: Pick<Point, 'title' | 'pattern'>,
  sentence: string,
  language: Language,
  analyse?: Analyser,
): Span[] | 'unknown' {
  const key = point.pattern || point.title;
  const found = findWord(writtenWords(sentence, language === 'ko' ? analyse : undefined), {
    key,
    language,
    partOfSpeech: 'phrase',
  });
  return found.length > 0 ? found : 'unknown';
}
