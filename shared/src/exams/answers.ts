import type { AnswerValue } from './attempt';
import { MAX_BLANK_LENGTH } from './constants';
import type { Question } from './paper';

/** The texts of a short answer. One with a single blank may be a plain text. */
export const blanksOf = (value: AnswerValue | undefined): string[] =>
  typeof value === 'string' ? [value] : Array.isArray(value) ? value : [];

export const isAnswered = (value: AnswerValue | undefined): boolean =>
  typeof value === 'number' || blanksOf(value).some((text) => text.trim() !== '');

/** As TOPIK counts: spaces and punctuation do, line breaks do not. */
export const characterCount = (essay: string): number =>
  Array.from(
    essay
      .normalize('NFC')
      .trim()
      .replace(/[\r\n]/g, ''),
  ).length;

export function fits({ kind, options, blanks }: Question, value: AnswerValue): boolean {
  if (value === null) return true;
  if (kind === 'choice') return typeof value === 'number' && value < options.length;
  if (kind === 'essay') return typeof value === 'string';
  const texts = blanksOf(value);
  return (
    typeof value !== 'number' &&
    texts.length <= blanks.length &&
    texts.every((text) => text.length <= MAX_BLANK_LENGTH)
  );
}
