import type { Sheet } from './sheet';
import { shareOf } from './tally';

// The second and later bytes of UTF-8 as Windows-1252 shows them.
const TAIL = '[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
const MISREAD_UTF8 = new RegExp(`[ëìí]${TAIL}{2}|ê[°-¿]${TAIL}|á[º»]${TAIL}|Ã[¡-º]|Æ[°¡]|Ä[‘ƒ]`);
const LOST_IN_WORD = /\uFFFD|\p{Script=Latin}\?+\p{Ll}(?<=\p{Script=Latin})/u;

const isDamaged = (cell: string): boolean =>
  MISREAD_UTF8.test(cell) || (LOST_IN_WORD.test(cell) && !/:\/\/|www\.|mailto:/.test(cell));

const isQuestionMarks = (cell: string): boolean => /^\s*\?[?\s.!]*$/.test(cell);

/** Whether an earlier save in the wrong encoding has already destroyed some of this text. */
export const hasLostCharacters = (cell: string): boolean =>
  isDamaged(cell) || (isQuestionMarks(cell) && cell.includes('??'));

/**
 * Whether so much is lost that the rest cannot be trusted: "cà" survives such a save, while "cả"
 * becomes a harmless-looking "c?". `unicode` says that the file could have held any letter.
 */
export function isBeyondRepair({ rows }: Sheet, unicode: boolean): boolean {
  if (!unicode) {
    return (
      rows.some(({ cells }) => cells.some(isDamaged)) ||
      shareOf(rows, ({ cells }) => cells.some(isQuestionMarks)) >= 1 / 3
    );
  }
  // A notes column may well hold "???", so only the leading cells count here.
  const lost = rows.filter(
    ({ cells }) => cells.some(isDamaged) || cells.slice(0, 2).some(hasLostCharacters),
  );
  return lost.length > 1 && lost.length >= rows.length / 2;
}
