import type { Span } from '../korean/written-words';
import type { ByLanguage, Language } from '../language/languages';
import { findPattern } from './find-pattern';
import type { Point } from './schemas';

/** A teacher's example, made ready for exercises. */
export interface Worked {
  /** With the brackets removed. */
  sentence: string;
  translations: ByLanguage;
  blank?: Span;
  /** Right fills for the blank: its own text, then those that the teacher accepts. */
  answers: string[];
  /** What the learner needs to know the fill, such as a dictionary form. Never the answer. */
  cue?: string;
  /** The words in their right order, without end punctuation. */
  tiles?: string[];
}

export function workExamples(point: Point, language: Language): Worked[] {
  return point.examples.map(({ text, translations, accepted }) => {
    const sentence = text.replace(/[[\]]/g, '');
    const found = findPattern(point, sentence, language);
    const blank = text.includes('[')
      ? { start: text.indexOf('['), end: text.indexOf(']') - 1 }
      : found === 'unknown'
        ? undefined
        : found[0];
    const tiles = sentence.replace(/[.?!\s]+$/, '').split(/\s+/);
    return {
      sentence,
      translations,
      blank,
      answers: blank ? [sentence.slice(blank.start, blank.end), ...accepted] : [],
      tiles: tiles.length >= 3 && tiles.length <= 10 ? tiles : undefined,
    };
  });
}
