import { hasHangul } from '../../../../platform/sheets/writing-system';
import { soundsLike } from '../columns/kinship';

/** Empty, or what people type to say so. */
export const isPlaceholder = (text: string): boolean => /^([-–—_…]*|\.{2,}|\?|n\/a)$/i.test(text);

/** Lines in a meaning are separate senses, unless punctuation already joins them. */
export function oneLine(meaning: string): string {
  if (!meaning.includes('\n')) return meaning;
  return meaning
    .replace(/^[-+*•] /gm, '')
    .replace(/(?<=[,;:./])\n|\n(?=\()/g, ' ')
    .replaceAll('\n', '; ');
}

/** Takes the pronunciation out of `학교 [학꾜]` or `apple /ˈæpəl/`, which learners could never type. */
export function splitPronunciation(text: string): { word: string; pronunciation?: string } {
  const [, word, note] = /^([^[/]+) (\[[^[\]]+\]|\/[^\s/][^/]*\/)$/.exec(text) ?? [];
  if (!word || !note) return { word: text };
  const isSound = soundsLike(word, note.slice(1, -1)) || (note.startsWith('/') && !hasHangul(note));
  return isSound ? { word, pronunciation: note } : { word: text };
}
