import { normalise } from '../grading/keys';
import type { Language } from '../language/languages';
import type { Worked } from './examples';
import { findPattern, signaturesOf } from './find-pattern';
import { familiesOf } from './meanings';
import type { Point } from './schemas';

const DISTRACTORS = 3;

/**
 * Titles to choose among, of which only the point's own is right. The blank is hidden only when a
 * translation says what is meant and every distractor is known to mean something else.
 */
export function choicesFor(
  point: Point,
  example: Worked,
  others: readonly Point[],
  language: Language,
  random: () => number = Math.random,
): { titles: string[]; hidesBlank: boolean } | undefined {
  const own = signaturesOf(point, language);
  const taken = new Set([...own, normalise(point.title)]);
  const absent: { title: string; families: number[] }[] = [];
  const mixed = others
    .map((other) => ({ other, place: random() }))
    .sort((a, b) => a.place - b.place);
  for (const { other } of mixed) {
    if (absent.length === DISTRACTORS) break;
    const signatures = signaturesOf(other, language);
    const names = [...signatures, normalise(other.title)];
    if (names.some((name) => taken.has(name))) continue;
    const found = findPattern(other, example.sentence, language);
    if (found === 'unknown' || found.length > 0) continue;
    for (const name of names) taken.add(name);
    absent.push({ title: other.title, families: familiesOf(signatures) });
  }
  if (absent.length === 0) return undefined;

  const meant = familiesOf(own);
  const hidesBlank =
    example.blank !== undefined &&
    Object.values(example.translations).some(Boolean) &&
    meant.length > 0 &&
    absent.every(
      ({ families }) => families.length > 0 && !families.some((one) => meant.includes(one)),
    );
  const titles = absent.map(({ title }) => title);
  titles.splice(Math.floor(random() * (titles.length + 1)), 0, point.title);
  return { titles, hidesBlank };
}
