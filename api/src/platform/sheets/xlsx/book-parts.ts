import { getFormatFromId } from 'numfmt';
import type { Archive } from './archive';
import { type NumberStyle, numberStyle, PLAIN_NUMBER, unescapeCellText } from './cell-text';

/** Gathers the runs of one rich text, without the phonetic guides. */
export class RichText {
  #text = '';
  #inText = false;
  #inGuide = false;

  toggle(element: string, opens: boolean): void {
    if (element === 't') this.#inText = opens;
    if (element === 'rPh') this.#inGuide = opens;
  }

  add(text: string): void {
    if (this.#inText && !this.#inGuide) this.#text += text;
  }

  take(): string {
    const text = unescapeCellText(this.#text);
    this.#text = '';
    return text;
  }
}

export async function readSharedStrings(archive: Archive, part: string): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  await archive.visit(part, {
    open: (name) => rich.toggle(name, true),
    text: (text) => rich.add(text),
    close(name) {
      rich.toggle(name, false);
      if (name === 'si') strings.push(rich.take());
    },
  });
  return strings;
}

/** Korean and other East Asian editions use these ids for dates without defining them. */
const isLocalDate = (id: number): boolean => (id >= 27 && id <= 36) || (id >= 50 && id <= 58);

/** How each cell style shows a number, by the style's index. */
export async function readNumberStyles(
  archive: Archive,
  part: string,
  from1904: boolean,
): Promise<NumberStyle[]> {
  const patterns = new Map<number, string | undefined>();
  const formatIds: number[] = [];
  let inCellStyles = false;
  await archive.visit(part, {
    open(name, { numFmtId = '0', formatCode }) {
      if (name === 'numFmt') patterns.set(Number(numFmtId), formatCode);
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'xf' && inCellStyles) formatIds.push(Number(numFmtId));
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return formatIds.map((id) => {
    try {
      const pattern = patterns.get(id) ?? (isLocalDate(id) ? 'yyyy-mm-dd' : getFormatFromId(id));
      return numberStyle(pattern, from1904);
    } catch {
      // A format that nobody can parse still leaves the number.
      return PLAIN_NUMBER;
    }
  });
}
