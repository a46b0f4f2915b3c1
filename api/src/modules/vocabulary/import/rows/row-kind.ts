import { isErrorCell } from '../../../../platform/sheets/sheet';
import { hasHangul, hasLatin, hasLetter } from '../../../../platform/sheets/writing-system';
import { readLabel } from '../columns/label';
import type { Row } from '../columns/tables';
import { hasVietnameseMarks } from '../columns/text-language';
import { isInstruction, isNote, isTotal, lessonHeading } from './asides';

export type RowKind =
  | { is: 'word' | 'swapped' | 'not_korean' | 'unfilled' | 'aside' | 'header' }
  | { is: 'heading'; lesson: string };

export interface Setting {
  /** The words are Korean, so that a cell without Hangul stands out. */
  korean: boolean;
  /** The meanings are Korean too. */
  monolingual: boolean;
  hasHeader: boolean;
  /** No word has come yet. */
  atTop: boolean;
  atBottom: boolean;
  /** The row's texts outside the columns of numbers, lessons and the like. */
  word: string;
  meaning: string;
  lesson: string;
}

/** TV and PC방 belong in a Korean list, and so do numbers and signs. */
const passesForKorean = (word: string): boolean =>
  hasHangul(word) ||
  !hasLatin(word) ||
  /^([A-Z][A-Z\d.-]+|[A-Z]-?[a-z]+-?[A-Z]\w*|[^\p{L}([<].*)$/u.test(word);

function kindOfLoneText(row: Row, text: string, setting: Setting): RowKind {
  const { korean, hasHeader, atTop, word, meaning } = setting;
  const column = row.cells.indexOf(text);
  if (row.spanning?.includes(column) && !atTop) return { is: 'heading', lesson: text };
  if (row.spanning?.includes(column) || (text !== word && text !== meaning)) return { is: 'aside' };

  const numbered = row.cells.some((cell) => /^\d+\.?$/.test(cell));
  const uncut = row.verbatim.length === 1;
  const isTitle = /\s/.test(text) || uncut || readLabel(text).kind !== undefined;
  if (atTop && !hasHeader && !numbered && isTitle) return { is: 'aside' };
  if (numbered) return { is: 'word' };
  const isProse = text.endsWith(':') || text.split(' ').length > 7;
  if (isProse || (text === word && korean && !passesForKorean(text))) return { is: 'aside' };
  return { is: 'word' };
}

/** Tells the rows that are meant as words, sound or not, from everything else in a list. */
export function kindOfRow(row: Row, setting: Setting): RowKind {
  const { korean, monolingual, atTop, atBottom, word, meaning, lesson } = setting;
  const filled = row.cells.filter(Boolean);
  const texts = filled.filter((cell) => hasLetter(cell) && !isErrorCell(cell));
  const [first = ''] = texts;

  if (row.repeatsHeader) return { is: 'header' };
  if (!word && !meaning && texts.every((text) => text === lesson)) return { is: 'unfilled' };
  if (texts.length === 0 && (!word || !meaning)) {
    // A formula dragged down past the last word leaves its errors there.
    return { is: word && !isErrorCell(word) && filled.length > 1 ? 'word' : 'unfilled' };
  }
  const heading =
    first !== lesson &&
    (first === word || first === meaning || texts.length === 1) &&
    lessonHeading(texts);
  if (heading) return { is: 'heading', lesson: heading };
  if (
    isTotal(filled) ||
    (isNote(word) && !/^[*#]/.test(word)) ||
    (isNote(first) && !(word && meaning))
  )
    return { is: 'aside' };
  if (!word && !meaning) return { is: 'aside' };
  if (!word || !meaning)
    return texts.length === 1 ? kindOfLoneText(row, first, setting) : { is: 'word' };

  if (atTop && (isInstruction(word, meaning) || (word.endsWith(':') && !setting.hasHeader)))
    return { is: 'aside' };
  if (!korean || passesForKorean(word)) return { is: 'word' };
  const isLabel = word.endsWith(':') || isNote(`${word}: ${meaning}`);
  if (hasHangul(meaning) && !monolingual && !isLabel) return { is: 'swapped' };
  if (isLabel || (atTop && !setting.hasHeader)) return { is: 'aside' };
  if (!hasVietnameseMarks(word)) return { is: 'word' };
  return { is: atTop || atBottom ? 'aside' : 'not_korean' };
}
