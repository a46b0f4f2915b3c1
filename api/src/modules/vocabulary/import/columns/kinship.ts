import { shareOf } from '../../../../platform/sheets/tally';
import type { Column } from './profile';

/** How the 19 initial consonants are written in Latin letters, by English or Vietnamese habit. */
const INITIALS = 'gkc kgc n dtđ td rl m bp pb sx sx aeiouwy jcgz jc cj kc t p h'.split(' ');

function pairs(word: Column, other: Column): (readonly [string, string])[] {
  return word.cells
    .map((text, row) => [text, other.cells[row] ?? ''] as const)
    .filter(([a, b]) => a && b);
}

export function soundsLike(word: string, text: string): boolean {
  if (/^(\[.*\]|\/.*\/)$/.test(text)) return true;
  const initial = INITIALS[Math.floor((word.charCodeAt(0) - 0xac00) / 588)];
  if (initial === undefined) return false;
  const syllables = (of: string): number => of.match(/[가-힣]/g)?.length ?? 0;
  const [first, wordFirst] = [
    text.toLowerCase().normalize('NFD')[0] ?? '',
    word.normalize('NFD')[0],
  ];
  if (syllables(text) > 0) return syllables(text) === syllables(word) && first === wordFirst;
  return initial.includes(first) && text.length >= 1.5 * syllables(word);
}

export const isPronunciationOf = (word: Column, other: Column): boolean =>
  shareOf(pairs(word, other), ([a, b]) => soundsLike(a, b)) >= 0.8;

export function isExampleOf(word: Column, other: Column): boolean {
  const stem = (text: string): string =>
    text.slice(0, word.language === 'ko' ? 1 : 3).toLowerCase();
  const uses = ([a, b]: readonly [string, string]): boolean =>
    b.length > a.length + 1 && (b.toLowerCase().includes(stem(a)) || /[.?!요]$/.test(b));
  return shareOf(pairs(word, other), uses) > 0.5;
}

export const filledShare = ({ cells, texts }: Column): number =>
  texts.length / Math.max(1, cells.length);

/** The same few values in runs, or written only where they change. */
export function groupsRows({ cells, texts }: Column): boolean {
  const runs = texts.filter((text, at) => text !== texts[at - 1]).length;
  const repeats = new Set(texts).size <= 0.6 * texts.length && runs <= 0.7 * texts.length;
  return cells[0] !== '' && (repeats || texts.length <= cells.length / 2);
}
