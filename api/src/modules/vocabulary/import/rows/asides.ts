import { hasHangul, hasLetter } from '../../../../platform/sheets/writing-system';
import { readLabel } from '../columns/label';

const NUMBERED_LESSON =
  /^(?:(?:bài(?: học| số)?|bai|chương|chủ đề|phần|tuần|buổi|lesson|unit|chapter|topic|part|week|day)\s*(?:\d+|[IVX]+\b)|(?:제\s*)?\d+\s*(?:과|단원|주차|강)(?![가-힣]))/i;
const NAMED_LESSON = /^(?:chủ đề|topic|주제)\s*:\s*\S/i;
const NOTE =
  /^(?:※|\*+\s|#|\/\/|(?:lưu ý|chú ý|ghi chú|hướng dẫn|nguồn|ví dụ|vd|notes?|source|example|ex|참고|주의|출처|예시?)\s*[:)]\s*\S|e\.g\.)/i;
const INSTRUCTION =
  /nhập|điền|bắt buộc|tùy chọn|tối đa|không sửa|\b(enter|type|fill|required|optional|max|here)\b|입력|필수|적으세요|쓰세요/i;
const TOTAL =
  /^(?:tổng(?: cộng| số(?: từ)?)?|(?:grand )?total|sum|count|합계|총계|총)\s*(?::|:?\s*\d|$)/i;

export const isLessonName = (text: string): boolean => NUMBERED_LESSON.test(text);

/** The lesson that a row announces, as "Bài 2: Gia đình" does, whether or not it was cut in two. */
export function lessonHeading(texts: string[]): string | undefined {
  const [first = '', second] = texts;
  const joined = texts.join(': ').replace(/^[#=*\-\s[]+|[=*\-\s\]:]+$/g, '');
  if (texts.length > 2) return undefined;
  // "1과, bài 1" and "chủ đề, 주제" are words with their meanings.
  if (second && (isLessonName(second) || readLabel(second).exact)) return undefined;
  if (second && /^\d/.test(first) && !hasHangul(second)) return undefined;
  return isLessonName(joined) || NAMED_LESSON.test(second ? joined : first) ? joined : undefined;
}

export const isNote = (text: string): boolean => NOTE.test(text) && /\s/.test(text);

/** A template's row that tells what to type. A word and its meaning would differ in script. */
export function isInstruction(word: string, meaning: string): boolean {
  if (/^[([<].*[)\]>]$/.test(word) && /^[([<].*[)\]>]$/.test(meaning)) return true;
  const namesItsColumn = readLabel(word).kind === 'word' && readLabel(meaning).kind === 'meaning';
  if (namesItsColumn && word.split(' ').length > 2 && !/\d/.test(word)) return true;
  return (
    hasHangul(word) === hasHangul(meaning) &&
    [word, meaning].every((text) => INSTRUCTION.test(text))
  );
}

/** A closing row that counts the others. "합계, tổng cộng" has no number and is a word. */
export function isTotal(texts: string[]): boolean {
  const [first = '', ...rest] = texts;
  const isAmount = (text: string): boolean =>
    !hasLetter(text) || /^\d+\s*(từ|words?|개|단어)$/.test(text);
  return TOTAL.test(first) && rest.every(isAmount) && /\d/.test(texts.join(''));
}
