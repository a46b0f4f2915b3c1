import { isLessonName, isNote, isTopicName, isTotal } from '../../../../platform/sheets/asides';
import { hasLostCharacters } from '../../../../platform/sheets/lost-characters';
import { excerpt } from '../../../../platform/sheets/remarks';
import { isErrorCell, type SheetRow } from '../../../../platform/sheets/sheet';
import { rowText } from '../../../../platform/sheets/table-notices';
import { hasHangul, hasLetter } from '../../../../platform/sheets/writing-system';
import type { Column } from '../columns/guess-columns';
import type { Table } from '../columns/tables';
import type { Notice, Notify, Problem } from '../remarks';
import { addRow, type Entry, mendPattern, NOTHING_WRITTEN } from './entry';
import type { Languages } from './examples';

const isPlaceholder = (cell: string): boolean => /^([-–—?.…]+|n\/a)$/i.test(cell);

/** Reads tables in the order of their file, since a point or a lesson may go on under a new header. */
export class TableReader {
  readonly entries: Entry[] = [];
  readonly problems: Problem[] = [];
  readonly notices: Notice[] = [];
  private readonly languages: Languages;
  private sheet?: string;
  private lesson?: string;
  /** The point that rows without a title go on with, or the line of one that was refused. */
  private open?: Entry | number;

  constructor(languages: Languages) {
    this.languages = languages;
  }

  startSheet(sheet: string | undefined, lesson: string | undefined): void {
    [this.sheet, this.lesson, this.open] = [sheet, lesson, undefined];
  }

  read({ preamble, rows, header }: Table, columns: Column[]): void {
    for (const row of preamble) this.passOver(row);
    const unfilled = rows.filter((row) => !this.readRow(row, columns, header.length));
    const [first] = unfilled;
    if (first)
      this.notices.push({
        ...this.at(first),
        code: 'unfilled_rows',
        values: { count: unfilled.length },
      });
  }

  private at({ line }: SheetRow): { line: number; sheet?: string } {
    return { line, sheet: this.sheet };
  }

  private passOver(row: SheetRow): void {
    const text = row.cells.filter(Boolean).join(': ').replace(/^#+ /, '');
    const isHeading = isLessonName(text) || isTopicName(text);
    if (isHeading) [this.lesson, this.open] = [text, undefined];
    this.notices.push({
      ...this.at(row),
      code: isHeading ? 'heading' : 'not_a_point',
      values: { text: rowText(row) },
    });
  }

  private refuse(row: SheetRow, code: Problem['code'], first = row.line): void {
    this.problems.push({ ...this.at(row), code, values: { text: rowText(row), first } });
    this.open = first;
  }

  /** False for a row that holds no text. */
  private readRow(row: SheetRow, columns: Column[], headerWidth: number): boolean {
    const cells = row.cells.map((cell) => (isErrorCell(cell) || isPlaceholder(cell) ? '' : cell));
    const under = (role: string, from = cells): string[] =>
      columns.flatMap((column, at) => (column.role.startsWith(role) && from[at]) || []);
    const [lesson] = under('lesson');
    const texts = cells.filter((cell) => hasLetter(cell) && cell !== lesson);
    const title = mendPattern(under('title')[0] ?? '');
    const isLost = under('title', row.cells).some(isErrorCell);
    const isNumbered = columns[0]?.role === 'ignore' && /^\d+\.?$/.test(cells[0] ?? '');

    if (texts.length === 0) {
      this.lesson = lesson ?? this.lesson;
      return false;
    }
    const [text = ''] = texts;
    const isAlone = texts.length === 1 && !isNumbered;
    const spans = row.spanning?.includes(cells.indexOf(text));
    const isStray = title
      ? !hasHangul(title) && this.languages.studied === 'ko'
      : under('ignore').includes(text);
    const isTop = headerWidth === 0 && this.open === undefined;
    const isAside = spans || isStray || isTop || isLessonName(text) || (title && isNote(text));
    if ((isAlone && isAside) || isTotal(cells.filter(Boolean))) {
      this.passOver(row);
      return true;
    }

    const { open } = this;
    const explanations = under('content');
    const known =
      typeof open === 'object'
        ? [open.content, ...Object.values(open.translations.content)].join('\n')
        : '';
    const explainsAnew = explanations.some((cell) => !known.includes(cell));
    const isWhole = explainsAnew && (isNumbered || under('example').length > 0);
    const continues = title
      ? typeof open === 'object' &&
        title === open.title &&
        !explainsAnew &&
        (!lesson || lesson === open.lesson)
      : !isLost && !isWhole;
    this.lesson = lesson ?? this.lesson;

    const name = title || mendPattern(under('pattern')[0] ?? '');
    const entry = continues ? open : name ? this.start(row, name) : undefined;
    if (entry === undefined) this.refuse(row, isLost ? 'title_lost' : 'missing_title');
    else if (typeof entry === 'number') this.refuse(row, 'part_of_refused', entry);
    else if (cells.some((cell, at) => columns[at]?.role !== 'ignore' && hasLostCharacters(cell))) {
      if (!continues) this.entries.pop();
      this.refuse(row, 'characters_lost');
      if (continues) this.open = entry;
    } else {
      const notify: Notify = (code, about) =>
        void this.notices.push({
          ...this.at(row),
          code,
          values: { title: excerpt(entry.title), text: excerpt(about) },
        });
      const error = row.cells.find(isErrorCell);
      if (error) notify('cell_error_skipped', error);
      if (continues && explainsAnew) notify('explanation_joined', explanations.join(' '));
      if (row.oddity || (headerWidth > 0 && cells.findLastIndex(Boolean) >= headerWidth))
        notify('odd_row', '');
      addRow(entry, cells, columns, this.languages, notify);
    }
    return true;
  }

  private start(row: SheetRow, title: string): Entry {
    const entry = {
      ...structuredClone(NOTHING_WRITTEN),
      ...this.at(row),
      title,
      lesson: this.lesson,
    };
    this.entries.push(entry);
    this.open = entry;
    return entry;
  }
}
