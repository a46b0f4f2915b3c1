import { AppError } from '../../app-error';
import { otherArchive } from '../other-formats';
import type { RowBudget } from '../row-budget';
import type { Sheet } from '../sheet';
import { openArchive } from './archive';
import { readNumberStyles, readSharedStrings } from './book-parts';
import { partOfType, readLinks } from './links';
import { readWorksheet } from './worksheet';

/**
 * read-excel-file would not do: it reports no merged ranges or hidden sheets, gives a failed
 * formula as an empty cell, and sets no limit on what an archive unpacks to.
 */
export async function readWorkbook(
  bytes: Buffer,
  budget: RowBudget,
  only: string | undefined,
): Promise<Sheet[]> {
  const archive = await openArchive(bytes);
  const main = partOfType(await readLinks(archive, ''), 'officeDocument');
  if (!/workbook[^/]*\.xml$/.test(main)) throw otherArchive(archive.names);

  const links = await readLinks(archive, main);
  const tabs: { name: string; hidden: boolean; part: string }[] = [];
  let from1904 = false;
  await archive.visit(main, {
    open(element, attributes) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (date1904) from1904 = date1904 === '1' || date1904 === 'true';
      if (element !== 'sheet') return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const part = links.find((link) => link.id === id)?.part ?? '';
      tabs.push({ name: name.normalize('NFC').trim(), hidden: state !== 'visible', part });
    },
  });
  if (only !== undefined && !tabs.some(({ name }) => name === only)) {
    const sheets = tabs.map(({ name }) => name).join(', ');
    throw new AppError('sheet_not_found', { values: { name: only, sheets } });
  }

  const book = {
    archive,
    strings: await readSharedStrings(archive, partOfType(links, 'sharedStrings')),
    styles: await readNumberStyles(archive, partOfType(links, 'styles'), from1904),
  };
  const sheets: Sheet[] = [];
  for (const { name, hidden, part } of tabs) {
    if (only === undefined ? hidden : name !== only) {
      sheets.push({ name, rows: [], unread: only === undefined ? 'hidden' : 'not_chosen' });
    } else if (archive.names.includes(part)) {
      sheets.push({ name, rows: await readWorksheet(book, part, budget) });
    } else throw new AppError('unreadable_file');
  }
  return sheets;
}
