export const hasHangul = (text: string): boolean => /\p{Script=Hangul}/u.test(text);
export const hasLatin = (text: string): boolean => /\p{Script=Latin}/u.test(text);
export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);

export const withoutBrackets = (text: string): string =>
  text.replace(/\([^()]*\)|\[[^[\]]*\]|<[^<>]*>|&\w+;/g, ' ');

/** Hangul beside a Latin word, which suggests two cells that were not told apart. */
export function mixesScripts(text: string): boolean {
  const bare = withoutBrackets(text);
  return (
    hasHangul(bare) && /\p{Script=Latin}\p{Ll}/u.test(bare.replace(/\p{Script=Hangul}/gu, ' '))
  );
}
