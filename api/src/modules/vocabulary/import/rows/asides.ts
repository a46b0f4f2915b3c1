import { isLessonName, isTopicName } from '../../../../platform/sheets/asides';
import { hasHangul } from '../../../../platform/sheets/writing-system';
import { readLabel } from '../columns/label';

const INSTRUCTION =
  /nhập|điền|bắt buộc|tùy chọn|tối đa|không sửa|\b(enter|type|fill|required|optional|max|here)\b|입력|필수|적으세요|쓰세요/i;
/** The lesson that a row announces, as "Bài 2: Gia đình" does, whether or not it was cut in two. */
export function lessonHeading(texts: string[]): string | undefined {
  const [first = '', second] = texts;
  const joined = texts.join(': ').replace(/^[#=*\-\s[]+|[=*\-\s\]:]+$/g, '');
  if (texts.length > 2) return undefined;
  // "1과, bài 1" and "chủ đề, 주제" are words with their meanings.
  if (second && (isLessonName(second) || readLabel(second).exact)) return undefined;
  if (second && /^\d/.test(first) && !hasHangul(second)) return undefined;
  return isLessonName(joined) || isTopicName(second ? joined : first) ? joined : undefined;
}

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
