import { hasLetter } from './writing-system';

const NUMBERED_LESSON =
  /^(?:(?:bài(?: học| số)?|bai|chương|chủ đề|phần|tuần|buổi|lesson|unit|chapter|topic|part|week|day)\s*(?:\d+|[IVX]+\b)|(?:제\s*)?\d+\s*(?:과|단원|주차|강)(?![가-힣]))/i;
const NAMED_LESSON = /^(?:chủ đề|topic|주제)\s*:\s*\S/i;
const NOTE =
  /^(?:※|\*+\s|#|\/\/|(?:lưu ý|chú ý|ghi chú|hướng dẫn|nguồn|ví dụ|vd|notes?|source|example|ex|참고|주의|출처|예시?)\s*[:)]\s*\S|e\.g\.)/i;
const TOTAL =
  /^(?:tổng(?: cộng| số(?: từ)?)?|(?:grand )?total|sum|count|합계|총계|총)\s*(?::|:?\s*\d|$)/i;

export const isLessonName = (text: string): boolean => NUMBERED_LESSON.test(text);

export const isTopicName = (text: string): boolean => NAMED_LESSON.test(text);

export const isNote = (text: string): boolean => NOTE.test(text) && /\s/.test(text);

/** A closing row that counts the others. "합계, tổng cộng" has no number and is a word. */
export function isTotal(texts: string[]): boolean {
  const [first = '', ...rest] = texts;
  const isAmount = (text: string): boolean =>
    !hasLetter(text) || /^\d+\s*(từ|words?|개|단어)$/.test(text);
  return TOTAL.test(first) && rest.every(isAmount) && /\d/.test(texts.join(''));
}
