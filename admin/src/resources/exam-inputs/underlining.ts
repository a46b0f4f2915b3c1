import { piecesOf, withoutUnderline } from '@hangil/shared/exams/underline';

/** Underlines a selection, or clears it if all of it is underlined. Undefined if no text is selected. */
export function withUnderline(text: string, start: number, end: number): string | undefined {
  let offset = 0;
  const letters = piecesOf(text).flatMap((piece) => {
    const written = piece.underlined ? `<u>${piece.text}</u>` : piece.text;
    const first = text.indexOf(written, offset);
    const from = first + (piece.underlined ? '<u>'.length : 0);
    offset = first + written.length;
    return piece.text.split('').map((letter, at) => ({
      letter,
      underlined: piece.underlined,
      selected: from + at >= start && from + at < end,
    }));
  });
  const chosen = letters.filter(({ selected }) => selected);
  if (chosen.every(({ letter }) => letter.trim() === '')) return undefined;
  const wanted = chosen.some(({ underlined }) => !underlined);
  return letters
    .map(({ letter, underlined, selected }) =>
      (selected ? wanted : underlined) ? `<u>${letter}</u>` : letter,
    )
    .join('')
    .replaceAll('</u><u>', '');
}

const GIST_LENGTH = 80;

/** The start of the first of these that says something. */
export const gistOf = (...texts: (string | undefined)[]): string =>
  withoutUnderline(texts.find((text) => text?.trim()) ?? '').slice(0, GIST_LENGTH);
