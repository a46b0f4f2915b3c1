import type { Place } from '../../../platform/sheets/remarks';

export const STYLE = { underline: 1, highlight: 2, bold: 4, red: 8, colour: 16 } as const;

/** `styles` has the flags of each UTF-16 unit of `text`. */
export interface Styled {
  text: string;
  styles: number[];
}

export interface Line extends Styled, Place {
  /** On the first line of a table's row. */
  cells?: string[];
}

/** Stands for an equation or a drawing that a page cannot show. */
export const UNSHOWN = '\ufffc';
export const PICTURES = /[\ue000-\uefff]/g;
export const pictureMark = (index: number): string =>
  index < 0x1000 ? String.fromCharCode(0xe000 + index) : UNSHOWN;
export const pictureIndex = (mark: string): number => mark.charCodeAt(0) - 0xe000;

export const styled = (text: string, style = 0): Styled => ({
  text,
  styles: Array.from({ length: text.length }, () => style),
});

export const slice = ({ text, styles }: Styled, from: number, to?: number): Styled => ({
  text: text.slice(from, to),
  styles: styles.slice(from, to),
});

export const join = (parts: Styled[], between = ''): Styled => ({
  text: parts.map(({ text }) => text).join(between),
  styles: parts.flatMap(({ styles }, at) => (at ? [...styled(between).styles, ...styles] : styles)),
});

/** Without invisible marks, and without what would pass for a picture. */
export const visible = (text: string): string =>
  text
    .replace(/[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ue000-\uefff]/gu, '')
    .replace(/\p{Surrogate}/gu, '')
    .replace(/[^\S\t\n]|\u3164/g, ' ')
    .normalize('NFC');

/** Typed text may underline with <u>…</u>, and a chat program writes bold as **…**. */
export const fromTyped = (text: string): Styled => fromWritten(visible(text));

/** The reverse of `written`. */
export const fromWritten = (text: string): Styled =>
  join(
    text.split(/(<u>.*?<\/u>|\*\*[^\s*][^*\n]*\*\*)/i).map((part, at) => {
      if (at % 2 === 0) return styled(part);
      return part.startsWith('<')
        ? styled(part.slice(3, -4), STYLE.underline)
        : styled(part.slice(2, -2), STYLE.bold);
    }),
  );

export function splitLines(whole: Styled): Styled[] {
  let start = 0;
  return whole.text.split('\n').map(({ length }) => {
    start += length + 1;
    return slice(whole, start - length - 1, start - 1);
  });
}

const CIRCLED_ONES = [0x2776, 0x2780, 0x278a];

/** For matching, and as long as the text: full-width signs and each font's ① become the usual. */
export const probe = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, (sign) => sign.normalize('NFKC'))
    .replace(/[\u2776-\u2793]/g, (sign) => {
      const code = sign.charCodeAt(0);
      return String.fromCharCode(
        0x2460 + code - (CIRCLED_ONES.findLast((one) => one <= code) ?? 0),
      );
    })
    .replace(/[∼〜]/g, '~')
    .replace(/[‐-—−]/g, '-')
    .replace(/Ð/g, 'Đ');

export const tidy = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');

/** As a paper stores it. Underlined spaces alone are a blank to fill. */
export function written({ text, styles }: Styled): string {
  const flags = styles.map((style) => style & STYLE.underline).join('');
  const pieces = [...flags.matchAll(/0+|1+/g)].map(({ 0: run, index }) => {
    const piece = text.slice(index, index + run.length);
    if (run.startsWith('0')) return piece;
    if (/^(\s{2,}|\t)$/.test(piece)) return ' _____ ';
    return piece.replace(/[^\s\ue000-\uefff](.*[^\s\ue000-\uefff])?/g, '<u>$&</u>');
  });
  return tidy(pieces.join(''));
}
