export const CODE_PREFIX = 'HG';
/** Without 0, 1, I, L and O, which people mistake for each other. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_SUFFIX_LENGTH = 8;

/** Whatever could be an order's code in a transfer's note. Banks wrap, re-case, and add or drop spaces and signs. */
export function codesIn(note: string, prefix = CODE_PREFIX): string[] {
  const bare = note
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
  const code = new RegExp(`(?=(${prefix}[${CODE_ALPHABET}]{${CODE_SUFFIX_LENGTH}}))`, 'g');
  return [...new Set([...bare.matchAll(code)].flatMap((match) => match[1] ?? []))];
}
