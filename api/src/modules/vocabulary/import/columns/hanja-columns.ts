import { hanjaIn } from '@hangil/shared/korean/hanja';
import { searchKey } from '@hangil/shared/language/search-key';
import type { WordColumn } from '@hangil/shared/vocabulary/import';
import { bestOf, shareOf } from '../../../../platform/sheets/tally';
import { readingsOf } from '../../hanja/suggest-service';
import type { Column } from './profile';

/** For a column that is full of hanja, or whose header speaks of them. */
export function hanjaRole({ label, content, language, texts }: Column): WordColumn | undefined {
  // A Chinese translation or a column of notes is not how the Korean word is written.
  if (content === 'hanja' && label.kind === 'extra') return 'ignore';
  if (content === 'hanja' && label.kind !== 'meaning') return 'hanja';
  if (label.kind === 'hanViet') return language === 'ko' ? 'ignore' : 'hanViet';
  const mayHoldHanja = content === 'empty' || texts.some((text) => hanjaIn(text).length > 0);
  return label.kind === 'hanja' && mayHoldHanja ? 'hanja' : undefined;
}

/** The share of a column's texts that the dictionary knows as the reading of their row's hanja. */
function agreement(hanja: Column, { cells }: Column): number {
  const rows = cells.flatMap((text, row) => {
    const syllables = searchKey(text).match(/\p{L}+/gu);
    return syllables ? { syllables, characters: hanjaIn(hanja.cells[row] ?? '') } : [];
  });
  return shareOf(
    rows,
    ({ syllables, characters }) =>
      syllables.length === characters.length &&
      characters.every((character, at) =>
        readingsOf(character).some((reading) => searchKey(reading) === syllables[at]),
      ),
  );
}

/**
 * A reading looks like a meaning, and often has as many syllables, so where no header says which
 * is which the dictionary does.
 */
export function settleReading(columns: Column[], roles: (WordColumn | undefined)[]): void {
  const hanja = columns[roles.indexOf('hanja')];
  if (!hanja || roles.includes('hanViet')) return;
  const foreign = columns.filter(
    ({ content, language }) => content === 'text' && language !== 'ko',
  );
  const open = foreign.filter(({ index }) => !roles[index]);
  const candidates = foreign.filter(({ index, label }) =>
    label.kind === 'hanja'
      ? roles[index] !== 'hanja'
      : !roles[index] && !label.kind && !label.language,
  );
  // Of two that agree as well, the reading is the one that follows the hanja.
  const reading = bestOf(
    candidates,
    (column) => agreement(hanja, column) + (column.index === hanja.index + 1 ? 0.01 : 0),
  );
  const others = open.filter((column) => column !== reading);
  if (!reading || others.length === 0) return;
  // Many meanings are their own reading, so the only Vietnamese needs stronger proof.
  const needed = others.some(({ language }) => language === 'vi') ? 0.6 : 0.9;
  if (agreement(hanja, reading) >= needed) roles[reading.index] = 'hanViet';
}
