import type { Point } from '@hangil/shared/grammar/schemas';
import { groupBy } from '../../../../platform/group-by';
import type { Entry, Written } from '../rows/entry';
import { sentenceOf } from './merge-point';

/** -고 싶다, ~고 싶다 and 고싶다 are one title. */
export const titleKey = ({ title }: Written): string =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s~–—-]/g, '');

export const explanationsOf = ({ content, translations }: Written): string[] =>
  [content, ...Object.values(translations.content)].filter(Boolean);

const SIGNS: ((point: Written) => string[])[] = [
  explanationsOf,
  ({ examples }) => examples.map(sentenceOf),
];

/** The stored point that each entry updates. Points of one title are told apart by their texts. */
export function matchPoints(entries: Entry[], stored: Point[]): Map<Entry, Point> {
  const matches = new Map<Entry, Point>();
  const storedByTitle = groupBy(stored, titleKey);
  for (const [key, namesakes] of groupBy(entries, titleKey)) {
    const [waiting, free] = [new Set(namesakes), new Set(storedByTitle.get(key))];
    for (const signsOf of SIGNS) {
      const owners = new Map(
        [...free].flatMap((point) => signsOf(point).map((sign) => [sign, point])),
      );
      for (const entry of waiting) {
        const point = signsOf(entry)
          .map((sign) => owners.get(sign))
          .find((owner) => owner && free.has(owner));
        if (!point) continue;
        matches.set(entry, point);
        waiting.delete(entry);
        free.delete(point);
      }
    }
    const [[entry], [point]] = [waiting, free];
    if (entry && point && waiting.size === 1 && free.size === 1) matches.set(entry, point);
  }
  return matches;
}
