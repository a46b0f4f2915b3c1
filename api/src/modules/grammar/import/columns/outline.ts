import { isLessonName } from '../../../../platform/sheets/asides';
import type { SheetRow } from '../../../../platform/sheets/sheet';
import { withoutBullet } from '../../../../platform/sheets/text/list-items';
import { splitListLine } from '../../../../platform/sheets/text/list-lines';
import { readLabel } from './label';
import type { Table } from './tables';

const FIELDS = ['title', 'pattern', 'content', 'usage', 'example'];
const [TITLE, EXAMPLE] = [0, 4];

interface Line {
  line: number;
  text: string;
  /** The index in `FIELDS` that its label names. */
  field?: number;
}

const isItem = (text: string): boolean => /^([-~]\S|[#\d])/.test(text);

function readLine({ line, cells: [text = ''] }: SheetRow): Line {
  const [, name = '', rest = ''] =
    /^([^:：)]{1,30})(?:[:：)]\s*(.*))?$/s.exec(withoutBullet(text)) ?? [];
  const { kinds, exact } = readLabel(name);
  const field = FIELDS.indexOf(kinds[0] === 'translation' ? 'example' : (kinds[0] ?? ''));
  return exact && field >= 0 ? { line, text: rest, field } : { line, text };
}

/**
 * Notes as a document has them: a title, then lines such as "Ý nghĩa: …" and "Ví dụ: …".
 * Each point becomes one row.
 */
export function outlineTable(source: SheetRow[]): Omit<Table, 'sheet'> | undefined {
  const lines = source.map(readLine);
  const labelled = lines.flatMap(({ field }) => field ?? []);
  if (!labelled.includes(EXAMPLE) && new Set(labelled).size < 2) return undefined;
  const onlyExamples = labelled.every((own) => own === EXAMPLE);
  // Notes that open with "Cấu trúc: …" and give no other title use that label for titles.
  const [opening] = labelled;
  const isTitled = (at: number): boolean => isItem(lines[at - 1]?.text ?? '');
  const first = lines.findIndex(({ field }) => field === opening);
  const titleField = opening === TITLE || (opening === 1 && !isTitled(first)) ? opening : undefined;

  const rows: SheetRow[] = [];
  let field: number | undefined;
  for (const [at, { line, text, field: own }] of lines.entries()) {
    const next = lines[at + 1]?.field;
    const mayEnd = field === undefined || field === EXAMPLE;
    const leads =
      own === undefined &&
      mayEnd &&
      next !== undefined &&
      (next !== EXAMPLE || (onlyExamples && isItem(text)));
    const opens = titleField === undefined ? leads : own === titleField;
    const row = rows.at(-1);
    if (opens || !row || (own === undefined && (field === undefined || isLessonName(text)))) {
      const heading = text.replace(/^#+ /, '');
      const [title = '', content] = opens ? splitListLine(heading) : [];
      rows.push({ line, cells: content && onlyExamples ? [title, '', content] : [heading] });
      field = undefined;
    } else {
      field = own ?? field ?? TITLE;
      row.cells = FIELDS.map((_, column) =>
        [row.cells[column], column === field && text].filter(Boolean).join('\n'),
      );
    }
  }
  return { header: FIELDS, preamble: [], rows };
}
