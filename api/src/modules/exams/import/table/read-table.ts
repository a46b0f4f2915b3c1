import type { ExamColumn, ExamImportReport } from '@hangil/shared/exams/import';
import { excerpt } from '../../../../platform/sheets/remarks';
import { isBlank, isErrorCell, type Sheet, type SheetRow } from '../../../../platform/sheets/sheet';
import { type Draft, type DraftPassage, type DraftSection, newDraft, type Reading } from '../draft';
import { isHeading, numberOf, skillOf } from '../paper/headings';
import { leadingLabel } from '../paper/labels';
import { readMarks, unstarred } from '../paper/marks';
import { decimal, takePoints } from '../paper/points';
import { readQuestion } from '../paper/question';
import { fromTyped, probe, slice, splitLines, type Styled, styled, tidy, written } from '../styled';
import { headerRoles, isQuestion, optionOfHeader, usualRoles } from './columns';

export interface Table extends Sheet {
  header?: SheetRow;
  roles: ExamColumn[];
}

/** A sheet with one question in each row. `chosen` overrules what its header says. */
export function tableOf(sheet: Sheet, chosen?: ExamColumn[]): Table | undefined {
  const header = sheet.rows.slice(0, 30).find(headerRoles);
  const roles = chosen ?? (header ? headerRoles(header) : usualRoles(sheet.rows));
  if (!roles || sheet.rows.length === 0) return undefined;
  const table = { ...sheet, header, roles };
  const asked = bodyOf(table)[0]?.cells[roles.indexOf('question')] ?? '';
  return (chosen ?? isQuestion(asked)) ? table : undefined;
}

const bodyOf = ({ rows, header }: Table): SheetRow[] =>
  rows.filter(({ line }) => line > (header?.line ?? 0));

export function columnsOf(table: Table): ExamImportReport['columns'] {
  const width = Math.max(...table.rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  return Array.from({ length: width }, (_, at) => ({
    header: excerpt(table.header?.cells[at] ?? ''),
    role: table.roles[at] ?? 'ignore',
    samples: bodyOf(table)
      .map(({ cells }) => excerpt(cells[at] ?? '').trim())
      .filter((cell) => cell && !isErrorCell(cell))
      .slice(0, 3),
  }));
}

function readOptions({ roles, header }: Table, cells: Styled[]): Pick<Draft, 'options' | 'marked'> {
  const options = roles
    .flatMap((role, at) =>
      role === 'option' ? { at, order: optionOfHeader(header?.cells[at] ?? '') ?? at } : [],
    )
    .sort((a, b) => a.order - b.order)
    .map(({ at }) => cells[at] ?? styled(''));
  const given = options.slice(0, options.findLastIndex(({ text }) => !isBlank(text)) + 1);
  const labels = given.map(({ text }) => leadingLabel(text));
  const isLabelled = labels.every(
    (label, at) => label?.index === at && given[at]?.text.slice(label.end).trim(),
  );
  return readMarks(
    given.map((body, at) => {
      const label = isLabelled ? labels[at] : undefined;
      return unstarred({
        body: slice(body, label?.end ?? 0),
        labelStyle: 0,
        starred: label?.starred ?? false,
      });
    }),
  );
}

/** `read` turns a cell into text, since only a Word table's cells may refer to pictures. */
export function readTable(table: Table, read: (cell: string) => Styled): Reading {
  const { name: sheet, header, roles } = table;
  const above = table.rows.filter(({ line }) => line < (header?.line ?? 0));
  const reading: Reading = {
    drafts: [],
    notices: [],
    preamble: above.map(({ cells }) => tidy(cells.join(' '))),
  };
  const sectionAt = (line: number, name: string): DraftSection => ({
    line,
    sheet,
    name,
    skill: skillOf(name) ?? 'read',
  });
  let section = sectionAt(header?.line ?? 1, sheet && isHeading(sheet) ? sheet : '');
  let passage: DraftPassage | undefined;
  // Programs count options from 0 and people from 1, so one 0 puts every number in doubt.
  const countsFromZero =
    roles.includes('option') &&
    bodyOf(table).some(
      ({ cells }) =>
        cells[roles.indexOf('answer')]?.trim() === '0' &&
        !cells.some((cell, at) => roles[at] === 'option' && cell.trim() === '0'),
    );

  for (const row of bodyOf(table)) {
    const place = { line: row.line, sheet };
    const cells = row.cells.map(read);
    const cell = (role: ExamColumn): string => written(cells[roles.indexOf(role)] ?? styled(''));
    const filled = cells.filter(
      ({ text }, at) =>
        !isBlank(text) &&
        !isErrorCell(text) &&
        !(roles[at] === 'number' && /^\W*\d+\W*$/.test(text)),
    );
    const [only = '', ...more] = new Set(filled.map(({ text }) => tidy(text)));
    if (!only || headerRoles(row)?.join() === roles.join()) continue;
    if (more.length === 0 && isHeading(only)) {
      section = sectionAt(row.line, only);
      continue;
    }
    if (more.length === 0 && (!cell('question') || row.spanning)) {
      reading.notices.push({ ...place, code: 'stray_text', values: { text: excerpt(only) } });
      continue;
    }

    if (cell('section') && cell('section') !== section.name)
      section = sectionAt(row.line, cell('section'));
    if (cell('passage') !== passage?.text)
      passage = cell('passage')
        ? { ...place, instruction: '', text: cell('passage'), script: '' }
        : undefined;
    const asked = cells[roles.indexOf('question')] ?? styled('');
    const numbered = numberOf(asked.text);
    const { rest, points } = takePoints(slice(asked, numbered?.worded ? numbered.length : 0));
    const number = /\d{1,3}/.exec(probe(cell('number')))?.[0];
    const draft: Draft = {
      ...newDraft(place, section),
      passage,
      number: number ? Number(number) : undefined,
    };
    if (roles.includes('option'))
      Object.assign(draft, { text: written(rest), ...readOptions(table, cells) });
    else
      reading.notices.push(
        ...readQuestion(
          draft,
          splitLines(rest).map((line) => ({ ...line, ...place })),
        ),
      );
    if (cell('answer')) draft.answers.push(cell('answer'));
    for (const field of ['explanation', 'script', 'category'] as const)
      draft[field] ||= cell(field);
    draft.points = cell('points')
      ? decimal(probe(cell('points')).replace(/ ?(점|điểm|đ|points?)$/i, ''))
      : points;
    if (countsFromZero && /^\d$/.test(cell('answer'))) draft.fault = 'counts_from_zero';
    if (
      row.oddity ||
      (row.cells.slice(header?.cells.length ?? Infinity).some((extra) => !isBlank(extra)) && !sheet)
    )
      draft.fault = 'shifted_cells';
    reading.drafts.push(draft);
  }

  for (const [at, { header: text, role, samples }] of columnsOf(table).entries()) {
    if (role === 'ignore' && samples.length > 0)
      reading.notices.push({
        line: header?.line ?? 1,
        sheet,
        code: 'ignored_column',
        values: { column: at + 1, text: text || (samples[0] ?? '') },
      });
  }
  return reading;
}

/** A cell of a spreadsheet, which a web page may have filled with HTML. */
export const typedCell = (cell: string): Styled => fromTyped(cell.replace(/<br ?\/?>/gi, '\n'));
