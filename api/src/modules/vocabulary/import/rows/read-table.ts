import type { WordColumn } from '@hangil/shared/vocabulary/import';
import { excerpt } from '../../../../platform/sheets/remarks';
import { rowText } from '../../../../platform/sheets/table-notices';
import { shareOf } from '../../../../platform/sheets/tally';
import { hasHangul } from '../../../../platform/sheets/writing-system';
import type { Column } from '../columns/profile';
import type { Table } from '../columns/tables';
import type { Notice, Problem } from '../remarks';
import type { Entry } from './entry';
import { type Block, blocksOf, fieldsOf, isMeaning } from './layout';
import {
  joinContinuations,
  splitLoneCell,
  withinColumns,
  withoutListPunctuation,
} from './mend-rows';
import { exportedId, readWord } from './read-word';
import { kindOfRow, type RowKind } from './row-kind';

export interface Reading {
  entries: Entry[];
  problems: Problem[];
  notices: Notice[];
  /** The lesson in force after the last row. */
  lastLesson?: string;
}

/** Whether a lesson is written only where it starts. If not, an empty cell means no lesson. */
function carriesDown(lessons: string[]): boolean {
  const repeats = lessons.some((lesson, at) => lesson && lesson === lessons[at - 1]);
  return !repeats || shareOf(lessons, Boolean) <= 0.5;
}

function readBlock(table: Table, columns: Column[], block: Block, firstLesson?: string): Reading {
  const { sheet } = table;
  const { entries, problems, notices }: Reading = { entries: [], problems: [], notices: [] };
  const wordAt = block.find(({ role }) => role === 'word')?.index ?? 0;
  const meanings = block.filter(({ role }) => isMeaning(role));
  const hasHeader = table.headerLine !== undefined;
  const mayContinue = !sheet && !hasHeader && wordAt === 0 && meanings[0]?.index === 1;
  const rows = withoutListPunctuation(
    mayContinue ? joinContinuations(table.rows) : table.rows,
    wordAt,
  );
  const lessonCells = block.filter(({ role }) => role === 'lesson');
  const lessons = rows.map(
    ({ cells }) => fieldsOf(lessonCells, cells).lesson?.replaceAll('\n', ' ') ?? '',
  );
  const carried = carriesDown(lessons);
  const lastWord =
    rows.findLast(({ cells }) => hasHangul(cells[wordAt] ?? '') && cells.filter(Boolean).length > 1)
      ?.line ?? 0;
  const korean = columns[wordAt]?.language === 'ko';
  const monolingual = meanings.some(({ role }) => role === 'meaning.ko');
  const unfilled: number[] = [];
  let lesson = firstLesson;

  for (const [at, source] of rows.entries()) {
    const atTop = entries.length + problems.length === 0;
    const splitInto = korean && (hasHeader || !atTop) ? meanings[0] : undefined;
    const row = splitInto ? splitLoneCell(source, wordAt, splitInto.index) : source;
    const place = { line: row.line, sheet };
    const id = exportedId(row, block);
    const texts = {
      word: row.cells[wordAt] ?? '',
      meaning: meanings.map(({ index }) => row.cells[index]).find(Boolean) ?? '',
      lesson: lessons[at] ?? '',
    };
    const setting = { korean, monolingual, hasHeader, atTop, atBottom: row.line > lastWord };
    const kind: RowKind = id ? { is: 'word' } : kindOfRow(row, { ...setting, ...texts });

    if (kind.is === 'aside' || kind.is === 'header') {
      const code = kind.is === 'aside' ? 'not_a_word' : 'repeated_header';
      notices.push({ ...place, code, values: { text: rowText(row) } });
      continue;
    }
    lesson = texts.lesson || (carried ? lesson : firstLesson);
    if (kind.is === 'unfilled') unfilled.push(row.line);
    else if (kind.is === 'heading') {
      if (lessonCells.length === 0) lesson = kind.lesson;
      notices.push({ ...place, code: 'heading', values: { text: excerpt(kind.lesson) } });
    } else if (kind.is === 'not_korean') {
      problems.push({ ...place, code: 'not_korean', values: { word: excerpt(texts.word) } });
    } else {
      const read = readWord(row, table, block, kind.is);
      if ('problem' in read) problems.push({ ...place, ...read.problem });
      else {
        entries.push({ ...place, ...read.stated, id, lesson });
        notices.push(...read.notices.map((notice) => ({ ...place, ...notice })));
      }
    }
  }

  const [line] = unfilled;
  if (line)
    notices.push({ line, sheet, code: 'unfilled_rows', values: { count: unfilled.length } });
  return { entries, problems, notices, lastLesson: lesson };
}

export const joinReadings = (readings: Reading[]): Reading => ({
  entries: readings.flatMap(({ entries }) => entries),
  problems: readings.flatMap(({ problems }) => problems),
  notices: readings.flatMap(({ notices }) => notices),
  lastLesson: readings.at(-1)?.lastLesson,
});

export function readTable(
  table: Table,
  columns: Column[],
  roles: WordColumn[],
  lesson?: string,
): Reading {
  const blocks = blocksOf(roles);
  return joinReadings(
    blocks.map((block) => {
      const own = block.map(({ index }) => index);
      const rows =
        blocks.length > 1 ? table.rows.map((row) => withinColumns(row, own)) : table.rows;
      return readBlock({ ...table, rows }, columns, block, lesson);
    }),
  );
}
