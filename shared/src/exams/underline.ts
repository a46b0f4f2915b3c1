export interface Piece {
  text: string;
  underlined: boolean;
}

/** A paper's only markup is <u>…</u>. Everything else in it is text. */
export const piecesOf = (text: string): Piece[] =>
  text
    .split(/<u>(.*?)<\/u>/s)
    .map((piece, at) => ({ text: piece, underlined: at % 2 === 1 }))
    .filter((piece) => piece.text !== '');

export const withoutUnderline = (text: string): string =>
  piecesOf(text)
    .map((piece) => piece.text)
    .join('');
