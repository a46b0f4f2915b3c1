import { AppError } from '../app-error';
import { isBeyondRepair } from './lost-characters';
import { otherBinary, refuseCompoundFile, refuseOtherText } from './other-formats';
import { RowBudget } from './row-budget';
import type { Sheet } from './sheet';
import { decodeText } from './text/decode-text';
import { splitSingleColumn, splitText } from './text/split-text';
import { readWorkbook } from './xlsx/workbook';

export interface ReadOptions {
  /** Records, over all sheets. Titles and headers get some room beyond it. */
  maxRows: number;
  /** Read only this sheet of a workbook, hidden or not. */
  sheet?: string;
  /** The cells hold sentences. Text that is no table then comes as one cell for each line. */
  sentences?: boolean;
}

/** Reads a workbook or any kind of text table. The content decides which, never the file's name. */
export async function readSheets(bytes: Buffer, options: ReadOptions): Promise<Sheet[]> {
  const budget = new RowBudget(options.maxRows);
  refuseCompoundFile(bytes);

  if (bytes.toString('hex', 0, 4) === '504b0304') {
    const sheets = (await readWorkbook(bytes, budget, options.sheet)).map((sheet) =>
      splitSingleColumn(sheet, options.sentences),
    );
    const rows = sheets.flatMap((sheet) => sheet.rows);
    if (isBeyondRepair({ rows }, true)) throw new AppError('characters_lost');
    return sheets;
  }

  const decoded = decodeText(bytes);
  if (!decoded) throw await otherBinary(bytes);
  refuseOtherText(decoded.text);
  const sheet = {
    ...splitText(decoded.text, budget, options.sentences),
    legacyEncoding: decoded.legacyEncoding,
  };
  if (isBeyondRepair(sheet, decoded.unicode)) throw new AppError('characters_lost');
  return [sheet];
}
