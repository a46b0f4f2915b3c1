import type { AnswerValue } from './attempt';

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
