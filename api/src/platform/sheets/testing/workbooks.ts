import { strToU8, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';

type Cell = string | number | object | null;

/** A workbook from its sheets' rows. Null is an empty cell, or one that a merge covers. */
export function workbook(sheets: Record<string, Cell[][]>): Promise<Buffer> {
  const cellOf = (cell: Cell) => (typeof cell === 'object' ? cell : { value: cell });
  return writeXlsxFile(
    Object.entries(sheets).map(([sheet, rows]) => ({
      sheet,
      data: rows.map((row) => row.map(cellOf)),
    })),
  ).toBuffer();
}

export function zip(files: Record<string, string | Uint8Array>): Buffer {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
}

const links = (targets: [id: string, type: string, target: string][]) =>
  `<Relationships>${targets.map(([id, type, target]) => `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** A workbook from the XML of its sheets, for what only other programs write. */
export function rawWorkbook(
  sheets: { name: string; rows: string; state?: string }[],
  parts: Record<string, string> = {},
): Buffer {
  const tabs = sheets.map(
    ({ name, state = 'visible' }, at) => `<sheet name="${name}" state="${state}" r:id="s${at}"/>`,
  );
  return zip({
    '_rels/.rels': links([['book', 'officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      sheets.map((_, at) => [`s${at}`, 'worksheet', `${at}.xml`]),
    ),
    ...Object.fromEntries(
      sheets.map(({ rows }, at) => [
        `xl/${at}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
    ...parts,
  });
}

export const inlineRow = (...texts: string[]) =>
  `<row>${texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;

/** A few hundred kilobytes that unpack to 90 MB. */
export const swollenWorkbook = () =>
  rawWorkbook([{ name: 'Words', rows: ' '.repeat(90 * 1024 ** 2) }]);
