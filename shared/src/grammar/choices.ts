import type { Language } from '../language/languages';
import type { Worked } from './examples';
import { findPattern } from './find-pattern';
import type { Point } from './schemas';

export function choicesFor(
  point: Point,
  example: Worked,
  others: readonly Point[],
  language: Language,
  random: () => number = Math.random,
): { titles: string[]; hidesBlank: boolean } | undefined {
  const absent = others.filter(
    (other) =>
      other.title !== point.title && findPattern(other, example.sentence, language).length === 0,
  );
  const titles = [...new Set(absent.map(({ title }) => title))].slice(0, 3);
  if (titles.length === 0) return undefined;
  titles.splice(Math.floor(random() * (titles.length + 1)), 0, point.title);
  return { titles, hidesBlank: false };
}
