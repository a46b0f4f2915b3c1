import type { Archive } from '../../../../platform/sheets/xlsx/archive';
import { partOfType, readLinks } from '../../../../platform/sheets/xlsx/links';
import { join, type Line, pictureMark, splitLines, type Styled, UNSHOWN, written } from '../styled';
import { Numbering } from './numbering';
import { readParagraph, type WordParts } from './paragraph';
import { styleChains } from './styles';
import { type Element, readXml, within } from './xml';

type Block = Styled & Pick<Line, 'cells'>;
type Cell = Block[];

const allMatch = (row: Cell[] | undefined, pattern: RegExp): row is Cell[] =>
  row?.every((cell) => pattern.test(join(cell).text.trim())) ?? false;

/** Pictures with their labels in the row above or below become one row of labelled pictures. */
function withCaptions(rows: Cell[][]): Cell[][] {
  const [first, second] = rows;
  const [labels, pictures] = allMatch(first, /^[\ue000-\uefff]$/)
    ? [second, first]
    : [first, second];
  if (!allMatch(labels, /^\(?[A-Ha-h①-⑧][.)]?$/) || !allMatch(pictures, /^[\ue000-\uefff]$/))
    return rows;
  const merged = labels.map((label, at) => [join([...label, ...(pictures[at] ?? [])], '\t')]);
  return [merged, ...withCaptions(rows.slice(2))];
}

/** A row of short cells is one line. One that only lays out paragraphs is read cell by cell. */
function readTable(table: Element, parts: WordParts): Block[] {
  const rows = within(table, 'tr').map((row) =>
    within(row, 'tc').map((cell) => readBlocks(cell, parts).filter(({ text }) => text.trim())),
  );
  return withCaptions(rows).flatMap((row) => {
    const cells = row.map((cell) => written(join(cell, '\n')));
    const wholes = row.map((cell) => join(cell, '\n'));
    const isLabel = /^\S{1,4}( \d+\W?)?$/.test(cells[0] ?? '');
    const between = row.every((cell) => cell.length < 2) || isLabel ? '\t' : '\n';
    return splitLines(join(wholes, between)).map((line, at) => (at ? line : { ...line, cells }));
  });
}

function readBlocks(parent: Element, parts: WordParts): Block[] {
  return within(parent, 'p', 'tbl').flatMap((block) =>
    block.name === 'tbl'
      ? readTable(block, parts)
      : [
          ...splitLines(readParagraph(block, parts)),
          ...within(block, 'txbxContent').flatMap((box) => readBlocks(box, parts)),
        ],
  );
}

/**
 * A Word file's lines, and the pictures that they refer to. mammoth would not do: it drops list
 * numbers and colours, and sets no limit on what an archive unpacks to.
 */
export async function readDocument(
  archive: Archive,
  main: string,
): Promise<{ lines: Line[]; pictures: Uint8Array[] }> {
  const links = await readLinks(archive, main);
  const chainOf = styleChains(await readXml(archive, partOfType(links, 'styles')));
  const numbering = new Numbering(await readXml(archive, partOfType(links, 'numbering')), chainOf);
  const used: string[] = [];
  function pictureOf(id: string | undefined): string {
    const part = links.find((link) => link.id === id)?.part ?? '';
    if (!archive.names.includes(part)) return UNSHOWN;
    if (!used.includes(part)) used.push(part);
    return pictureMark(used.indexOf(part));
  }

  const blocks = readBlocks(await readXml(archive, main), { chainOf, numbering, pictureOf });
  const pictures: Uint8Array[] = [];
  for (const part of used) pictures.push(await archive.read(part));
  return { lines: blocks.map((block, at) => ({ ...block, line: at + 1 })), pictures };
}
