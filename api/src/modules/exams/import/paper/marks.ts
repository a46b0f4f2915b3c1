import type { Draft } from '../draft';
import { slice, STYLE, type Styled, written } from '../styled';

export interface StyledOption {
  body: Styled;
  labelStyle: number;
  starred: boolean;
}

const STAR_BEFORE = /^\s*[*✓✔](?!\*)/;
const STAR_AFTER = /((?<!\*)[*✓✔]|\((\*|đúng|đáp án( đúng)?|정답|correct)\))\s*$/i;

/** Takes a star, a tick or "(đúng)" off an option's text. */
export function unstarred(option: StyledOption): StyledOption {
  const { text } = option.body;
  const [before, after] = [STAR_BEFORE.exec(text), STAR_AFTER.exec(text)];
  // Between two stars a word is only stressed, and a star alone is the option.
  if (Boolean(before) === Boolean(after)) return option;
  return {
    ...option,
    starred: true,
    body: slice(option.body, before?.[0].length ?? 0, after?.index),
  };
}

const letterStyles = ({ text, styles }: Styled): number[] =>
  styles.filter((_, at) => /[\p{L}\p{N}]/u.test(text.charAt(at)));

function isAll(body: Styled, style: number): boolean {
  const styles = letterStyles(body);
  return styles.length > 0 && styles.every((one) => one & style);
}

/** Reads which options stand out as right, and leaves only the underlining that the question needs. */
export function readMarks(options: StyledOption[]): Pick<Draft, 'options' | 'marked' | 'bold'> {
  /** What all options have is just their look. */
  function those(test: (option: StyledOption) => unknown): number[] {
    const found = options.flatMap((option, at) => (test(option) ? at : []));
    return found.length < options.length ? found : [];
  }
  const inLabel = (style: number): number[] => those(({ labelStyle }) => labelStyle & style);
  const inText = (style: number): number[] => those(({ body }) => isAll(body, style));
  const standingOut = (style: number): number[] =>
    [inLabel(style), inText(style)].filter((found) => found.length === 1).flat();

  // Where other options underline a word too, the question is about those words.
  const underlining = options.filter(({ body }) =>
    letterStyles(body).some((one) => one & STYLE.underline),
  );
  const underlined = underlining.length === 1 ? inText(STYLE.underline) : [];
  const marked = [
    ...those(({ starred }) => starred),
    ...inLabel(STYLE.underline),
    ...underlined,
    ...[STYLE.highlight, STYLE.red, STYLE.colour].flatMap(standingOut),
  ];
  const bold = new Set(standingOut(STYLE.bold));
  return {
    options: options.map(({ body }, at) => {
      // An underline that marks the key, or runs on from its label, would give it away.
      const isKeyMark =
        underlining.length === 1 &&
        (underlined.includes(at) || inLabel(STYLE.underline).includes(at));
      return written(isKeyMark ? { ...body, styles: body.styles.map(() => 0) } : body);
    }),
    marked: [...new Set(marked)],
    bold: bold.size === 1 ? [...bold][0] : undefined,
  };
}
