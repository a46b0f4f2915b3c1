import type { Language } from '@hangil/shared/language/languages';
import { isErrorCell } from '../../../../platform/sheets/sheet';
import { widthOf } from '../../../../platform/sheets/table-notices';
import { shareOf } from '../../../../platform/sheets/tally';
import { hasHangul, hasLatin, hasLetter } from '../../../../platform/sheets/writing-system';
import { readPartOfSpeech } from '../part-of-speech';
import { isLessonName } from '../../../../platform/sheets/asides';
import { exportedColumns, isWordId } from './exported';
import { type Label, readLabel } from './label';
import type { Table } from './tables';
import { likelyLanguage, provenLanguage } from '../../../../platform/sheets/text-language';

type Content =
  | 'empty'
  | 'ids'
  | 'hanja'
  | 'numbers'
  | 'media'
  | 'partsOfSpeech'
  | 'lessons'
  | 'text';

export interface Column {
  index: number;
  header: string;
  label: Label;
  /** One for each sampled row, empty ones included, so that columns can be compared. */
  cells: string[];
  texts: string[];
  content: Content;
  language: Language;
  meanLength: number;
}

const SAMPLED_ROWS = 300;

const isHanja = (text: string): boolean =>
  /\p{Script=Han}/u.test(text) &&
  /^[^\p{L}]*(\p{Script=Han}|[\p{Script=Hangul}\p{Script=Han}]+$)/u.test(text);

const isMedia = (text: string): boolean =>
  /^(https?:\/\/|www\.)\S+$|\.(png|jpe?g|gif|webp|mp3|m4a|wav|ogg)$/i.test(text);

function contentOf(texts: string[]): Content {
  const worded = texts.filter(hasLetter);
  if (texts.length === 0) return 'empty';
  if (texts.some(isWordId)) return 'ids';
  if (worded.length === 0 || shareOf(texts, (text) => /^[\d\s.,:)/-]+$/.test(text)) > 0.9) {
    return 'numbers';
  }
  // Loanwords and native words take the place of hanja in many rows of such a column.
  if (shareOf(worded, isHanja) >= 0.4) return 'hanja';
  if (shareOf(worded, isMedia) > 0.5) return 'media';
  if (shareOf(worded, (text) => readPartOfSpeech(text) !== undefined) > 0.6) return 'partsOfSpeech';
  return shareOf(worded, isLessonName) > 0.6 ? 'lessons' : 'text';
}

function languageOf(texts: string[], header: string, label: Label): Language {
  const stated = label.language === 'ko' && texts.some(hasLatin) ? undefined : label.language;
  const lean = hasLatin(header)
    ? (provenLanguage([header]) ?? likelyLanguage([header], 'vi'))
    : undefined;
  return provenLanguage(texts) ?? stated ?? likelyLanguage(texts, lean);
}

/** Describes each column by its header and by rows from all over the table. */
export function profileColumns({ header, rows }: Table): Column[] {
  const body = rows.filter((row) => !row.repeatsHeader);
  // Titles, instructions and rows that hold only their number would blur the picture.
  const several = body.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const korean = several.filter(({ cells }) => cells.some(hasHangul));
  const full = korean.length >= several.length / 3 ? korean : several;
  const usable = full.length > 0 ? full : body;
  const step = Math.ceil(usable.length / SAMPLED_ROWS);
  const sample = usable.filter((_, at) => Math.floor(at / 20) % step === 0);
  const width = widthOf({ header, rows });

  const exported = exportedColumns(header);

  return Array.from({ length: width }, (_, index) => {
    const cells = sample.map((row) => row.cells[index]?.slice(0, 200) ?? '');
    const texts = cells.filter((text) => text && !isErrorCell(text));
    const name = header[index] ?? '';
    const label = readLabel(name);
    return {
      index,
      header: name,
      label,
      cells,
      texts,
      content: contentOf(texts),
      language: exported?.[index]?.language ?? languageOf(texts, name, label),
      meanLength: texts.join('').length / Math.max(1, texts.length),
    };
  });
}
