/** Where something stands in a text, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export interface Morpheme {
  text: string;
  /** A Sejong tag: NNG for a noun, VV for a verb, JKO for an object particle, and so on. */
  pos: string;
}

/** A morphological analyser. `start` is that of the written word, counted in code points. */
export type Analyser = (text: string) => (Morpheme & { start: number })[];

/** What stands between two spaces, with its morphemes if an analyser was at hand. */
export interface WrittenWord extends Span {
  text: string;
  morphemes: Morpheme[];
}

export function writtenWords(sentence: string, analyse?: Analyser): WrittenWord[] {
  const words = [...sentence.matchAll(/[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?/gu)].map(
    ({ 0: text, index }): WrittenWord => ({
      text,
      start: index,
      end: index + text.length,
      morphemes: [],
    }),
  );
  if (!analyse || words.length === 0) return words;

  // The analyser gets the words alone, so that its offsets name them whatever the punctuation was.
  const byStart = new Map<number, WrittenWord>();
  let start = 0;
  for (const word of words) {
    byStart.set(start, word);
    start += Array.from(word.text).length + 1;
  }
  for (const { text, pos, start: at } of analyse(`${words.map((word) => word.text).join(' ')}.`)) {
    if (pos !== 'SF') byStart.get(at)?.morphemes.push({ text, pos });
  }
  return words;
}

export const isNoun = ({ pos }: Morpheme): boolean => pos.startsWith('N');
export const isPredicate = ({ pos }: Morpheme): boolean => /^V[VAX]/.test(pos);
