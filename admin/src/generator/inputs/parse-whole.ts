/**
 * A whole number, with or without marks between its thousands. Null when empty, and NaN for
 * anything else: dropping the mark from "99.50" would make it a hundred times as much.
 */
export function parseWhole(text: string): number | null {
  const bare = text.replace(/\s|[₫đ]\s*$|^\s*₫/g, '');
  if (bare === '') return null;
  return /^\d+([.,]\d{3})*$/.test(bare) ? Number(bare.replace(/\D/g, '')) : NaN;
}
