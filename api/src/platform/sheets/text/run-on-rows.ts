import type { SheetRow } from '../sheet';
import { bestOf, byFrequency, shareOf } from '../tally';
import { hasHangul } from '../writing-system';

const PUNCTUATION = /(?:\\n|[\t;,|#@~*/\\=:^$%&_+<>–—])+| -+ |-+/g;

function cut(text: string, betweenRows: string, betweenCells: string): SheetRow[] {
  const rows: SheetRow[] = [];
  let line = 1;
  for (const piece of text.split(betweenRows)) {
    const at = piece.indexOf(betweenCells);
    const front = piece.slice(0, at);
    const previous = rows.at(-1)?.cells;
    const isCard = at > 0 && (!previous || hasHangul(front) === hasHangul(previous[0] ?? ''));
    if (isCard || !previous) {
      const cells = isCard ? [front, piece.slice(at + betweenCells.length)] : [piece];
      rows.push({ line: line + (piece.startsWith('\n') ? 1 : 0), cells });
    } else if (piece.trim()) {
      // The row separator was punctuation inside the previous card.
      previous.push(`${previous.pop()}${betweenRows}${piece}`);
    }
    line += piece.split('\n').length - 1;
  }
  return rows;
}

/** Quizlet's export with a row separator of the user's choice, which puts all cards on one line. */
export function runOnRows(text: string): SheetRow[] | undefined {
  const start = text.slice(0, 5000);
  const marks = byFrequency(start.match(PUNCTUATION) ?? []).slice(0, 6);
  const pairs = marks.flatMap((cells) =>
    marks
      .filter((rows) => start.indexOf(rows) > start.indexOf(cells) && !cells.includes(rows))
      .map((rows) => ({ rows, cells })),
  );
  const cardsOf = ({ rows, cells }: (typeof pairs)[number]): number => {
    const cards = cut(start, rows, cells);
    const bilingual = shareOf(
      cards,
      ({ cells: [a = '', b = ''] }) => hasHangul(a) !== hasHangul(b),
    );
    const whole = cards.length / start.split(rows).filter((piece) => piece.trim()).length;
    const plausible = bilingual > 0.7 ? cards.length >= 2 : cards.length >= 3 && whole > 0.7;
    return plausible ? cards.length : 0;
  };
  const best = bestOf(pairs, cardsOf);
  return best && cardsOf(best) > 2 * text.trim().split('\n', 5000).length - 1
    ? cut(text, best.rows, best.cells)
    : undefined;
}
