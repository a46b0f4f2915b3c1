import { isNote, isTotal } from '../../../../platform/sheets/asides';
import { isErrorCell } from '../../../../platform/sheets/sheet';
import { hasHangul, hasLatin, hasLetter } from '../../../../platform/sheets/writing-system';
import { readLabel } from '../columns/label';
import type { Row } from '../columns/tables';
import { hasVietnameseMarks } from '../../../../platform/sheets/text-language';
import { isInstruction, lessonHeading } from './asides';

export type RowKind =
  | { is: 'word' | 'swapped' | 'no_hangul' }
  | { is: 'not_korean' }
  | { is: 'unfilled' }
  | { is: 'aside' | 'header' }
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
  const { korean, hasHeader, atTop, atBottom, word, meaning } = setting;
  const column = row.cells.indexOf(text);
  if (row.spanning?.includes(column) && !atTop) return { is: 'heading', lesson: text };
  if (row.spanning?.includes(column) || (text !== word && text !== meaning)) return { is: 'aside' };

  const numbered = row.cells.some((cell) => /^\d+\.?$/.test(cell));
  const uncut = row.verbatim.length === 1;
  const isTitle = /\s/.test(text) || uncut || readLabel(text).kind !== undefined;
  if (atTop && !hasHeader && !numbered && isTitle) return { is: 'aside' };
  if (numbered) return { is: 'word' };
  // Between two words, a long text is a sentence that lacks its other half.
  const isProse =
    text.endsWith(':') || (text.split(' ').length > 7 && (atTop || atBottom || !korean));
  if (isProse || (text === word && korean && !passesForKorean(text))) return { is: 'aside' };
  return { is: 'word' };
}

function kindOfPair(setting: Setting): RowKind {
  const { korean, monolingual, hasHeader, atTop, atBottom, word, meaning } = setting;
  const mayBeTitle = atTop && !hasHeader;
  if ((atTop && isInstruction(word, meaning)) || (mayBeTitle && word.endsWith(':')))
    return { is: 'aside' };
  if (!korean) return { is: 'word' };

  const hasKoreanMeaning = hasHangul(meaning) && !monolingual;
  // A header in Korean words that are not known as labels.
  if (mayBeTitle && hasHangul(word) && hasKoreanMeaning && !hasLatin(meaning))
    return { is: 'aside' };
  if (!hasHangul(word) && isNote(`${word}: ${meaning}`)) return { is: 'aside' };
  if (passesForKorean(word)) return { is: 'word' };
  if (word.endsWith(':') || (mayBeTitle && /^\p{Lu}/u.test(word))) return { is: 'aside' };
  if (hasKoreanMeaning) return { is: 'swapped' };

  const isForeign = hasVietnameseMarks(word);
  if (mayBeTitle || ((atTop || atBottom) && (isForeign || word.includes(' '))))
    return { is: 'aside' };
  return { is: isForeign ? 'not_korean' : 'no_hangul' };
}

/** Tells the rows that are meant as words, sound or not, from everything else in a list. */
export function kindOfRow(row: Row, setting: Setting): RowKind {
  const { word, meaning, lesson } = setting;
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
  return kindOfPair(setting);
}
