import { type Analyser, type Span, writtenWords } from '../korean/written-words';
import type { Language } from '../language/languages';
import { matchKorean, type Use } from './match-korean';
import { latinPattern, matchLatin } from './match-latin';
import { readNotation } from './notation';
import { koreanPattern, signatureOf } from './pieces';
import type { Point } from './schemas';

/** A point's examples, where given, show whether its title has been read rightly. */
export type Named = Pick<Point, 'title' | 'pattern'> & Partial<Pick<Point, 'examples'>>;

const notationOf = ({ pattern, title }: Named): string => pattern || title;

export const withoutBrackets = (text: string): string => text.replace(/[[\]]/g, '');

/** Two points with a signature in common are one pattern, however they are titled. */
export function signaturesOf(point: Named, language: Language): string[] {
  if (language === 'ko') return koreanPattern(notationOf(point)).map(signatureOf);
  const words = latinPattern(notationOf(point)).flatMap((part) =>
    'words' in part ? part.words : [],
  );
  return words.length > 0 ? [words.join(' ')] : [];
}

/** Each place that is or may be the pattern, in the order of the sentence. */
export function usesOf(
  point: Named,
  sentence: string,
  language: Language,
  analyse?: Analyser,
): Use[] {
  const words = writtenWords(sentence, language === 'ko' ? analyse : undefined).map((word) => ({
    ...word,
    text: word.text.normalize('NFC'),
  }));
  const uses =
    language === 'ko'
      ? koreanPattern(notationOf(point)).flatMap((pieces) => matchKorean(sentence, words, pieces))
      : matchLatin(words, latinPattern(notationOf(point)), language);
  const rank = ({ isSure, fault }: Use): number => (isSure ? 0 : 2) + (fault ? 1 : 0);
  const startOf = ({ spans }: Use): number => spans[0]?.start ?? 0;
  const endOf = ({ spans }: Use): number => spans[0]?.end ?? 0;
  // Of several readings of one place, the best is kept.
  return uses
    .sort((a, b) => rank(a) - rank(b) || startOf(a) - startOf(b))
    .filter((use, at) => uses.findIndex((other) => endOf(other) === endOf(use)) === at)
    .sort((a, b) => startOf(a) - startOf(b));
}

/** Whether failing to find the pattern shows that it is absent. */
function isUnderstood(point: Named, language: Language): boolean {
  const notation = notationOf(point);
  if (signaturesOf(point, language).length === 0) return false;
  const { examples = [] } = point;
  if (examples.length > 0)
    return examples.every(({ text }) => usesOf(point, withoutBrackets(text), language).length > 0);
  if (point.pattern || /[+…~]|\.\./.test(notation)) return true;
  return language === 'ko'
    ? readNotation(notation).some(([first]) => first?.lead) ||
        koreanPattern(notation).some((row) =>
          row.some(({ kind }) => kind === 'ending' || kind === 'particle'),
        )
    : /^\p{Ll}/u.test(notation);
}

/** The sure uses of a pattern. Empty only when it is surely absent. */
export function sureUses(
  point: Named,
  sentence: string,
  language: Language,
  analyse?: Analyser,
): Use[] | 'unknown' {
  const uses = usesOf(point, sentence, language, analyse);
  const sure = uses.filter(({ isSure }) => isSure);
  return sure.length > 0 || (uses.length === 0 && isUnderstood(point, language)) ? sure : 'unknown';
}

/** Where a sentence uses a pattern, in whatever form. Empty only when it surely does not. */
export function findPattern(
  point: Named,
  sentence: string,
  language: Language,
  analyse?: Analyser,
): Span[] | 'unknown' {
  const uses = sureUses(point, sentence, language, analyse);
  return uses === 'unknown' ? uses : uses.flatMap(({ spans }) => spans);
}
