import {
  CONJUGATION_CLASSES,
  type ConjugationClass,
} from '@hangil/shared/korean/conjugation-class';

/** Reads `ㄷ`, `ㄷ 불규칙` or `regular`. Null for an empty cell, and undefined for an unknown text. */
export function readClass(text: string): ConjugationClass | null | undefined {
  if (text === '') return null;
  if (/^(regular|규칙|(có )?quy tắc)$/i.test(text)) return 'regular';
  const name = text.replace(/불규칙|탈락|irregular|bất quy tắc|[\s-]/gi, '');
  return CONJUGATION_CLASSES.find((known) => known === name);
}
