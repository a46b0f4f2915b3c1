import { normalise } from '../grading/keys';
import { stemsOfWord } from '../korean/known-stems';
import { type Span, writtenWords } from '../korean/written-words';
import type { ByLanguage, Language } from '../language/languages';
import { usesOf, withoutBrackets } from './find-pattern';
import type { Use } from './match-korean';
import type { Point } from './schemas';
import { areSameTiles, tilesOf } from './word-order';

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

type Gap = Pick<Worked, 'blank' | 'cue'>;

/** 들어요 is 듣다 or 들다, and either leads to the same fill. */
const cueFor = (stems: string[] = []): string | undefined =>
  stems
    .slice(0, 2)
    .map((stem) => `${stem}다`)
    .join(' / ') || undefined;

function markedGap(text: string, uses: Use[], language: Language): Gap {
  const [, before = '', inside = ''] = text.match(/^(.*?\[\s*)(.*?)\s*\]/s) ?? [];
  const blank = { start: before.length - 1, end: before.length - 1 + inside.length };
  if (language !== 'ko') return { blank };
  const inBlank = writtenWords(withoutBrackets(text)).filter(
    ({ start, end }) => start >= blank.start && end <= blank.end,
  );
  if (inBlank[0]?.start !== blank.start) return { blank };
  const use = uses.find(({ spans }) => inBlank.some(({ start }) => start === spans[0]?.start));
  const stems =
    use?.stems ??
    inBlank
      .map((word) => (word.text.length > 1 ? stemsOfWord(word.text) : []))
      .find((found) => found.length > 0);
  return { blank, cue: cueFor(stems) };
}

/** A verb that can be named is blanked whole. Any other stays in view, and only its ending goes. */
function foundGap(uses: Use[]): Gap {
  const sure = uses.filter(({ isSure }) => isSure);
  // An example holds its pattern, so a lone doubtful place is the one.
  for (const { spans, stems, joint, fault } of sure.length > 0 || uses.length > 1 ? sure : uses) {
    const [span] = spans;
    if (!span || fault) continue;
    if (stems || joint === undefined) return { blank: span, cue: cueFor(stems) };
    if (joint !== 'fused' && joint < span.end) return { blank: { start: joint, end: span.end } };
  }
  return {};
}

export function workExamples(point: Point, language: Language): Worked[] {
  return point.examples.map(({ text, translations, accepted }) => {
    const sentence = withoutBrackets(text);
    const uses = usesOf(point, sentence, language);
    const { blank, cue } = /\[.*\]/s.test(text) ? markedGap(text, uses, language) : foundGap(uses);
    const fills = accepted.filter((one) => !areSameTiles(one, sentence));
    const answers = blank ? [sentence.slice(blank.start, blank.end), ...fills] : [];
    const givesAway = answers.some((answer) => cue?.split(' / ').includes(normalise(answer)));
    return {
      sentence,
      translations,
      blank,
      answers,
      cue: givesAway ? undefined : cue,
      tiles: tilesOf(sentence),
    };
  });
}
