import { createHash } from 'node:crypto';
import { parse } from 'node:path/win32';
import { cutText } from '../../../platform/cut-text';

const SHORTEST = 3;
const LONGEST = 50;
const SHORTEST_PREFIX = 10;

const cut = (text: string, length: number): string => cutText(text, length).trim();

/** A group's name from a file's, the same in every language so that a second import finds it. */
export function nameFromFile(fileName: string): string {
  const { name, base } = parse(fileName.normalize('NFC').replace(/[\s\p{Cc}]+/gu, ' '));
  const usable = [name.trim(), base.trim()].find((text) => text.length >= SHORTEST);
  return cut(usable ?? `Words ${base}`, LONGEST);
}

/** Every book has a "Bài 1", so a lesson's group carries the list's name too. */
export function nameOfLesson(list: string, lessonCell: string): string {
  const lesson = lessonCell.replace(/[\s\p{Cc}]+/gu, ' ');
  const whole = `${list} – ${lesson}`;
  if (whole.length <= LONGEST) return whole;

  // Lists or lessons that differ only in what is cut off must not end up in one group.
  const mark = ` (${createHash('sha256').update(whole).digest('hex').slice(0, 4)})`;
  const excess = whole.length + mark.length - LONGEST;
  const start = cut(list, Math.max(SHORTEST_PREFIX, list.length - excess));
  return cut(`${start} – ${lesson}`, LONGEST - mark.length) + mark;
}
