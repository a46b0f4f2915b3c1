export const withoutBlank = (text: string): string => text.replace(/[[\]]/g, '');

/** Puts the brackets around a selection, in place of any others. Undefined if it has no text. */
export function withBlank(text: string, start: number, end: number): string | undefined {
  const selected = withoutBlank(text.slice(start, end));
  if (!selected.trim()) return undefined;
  const marked = selected.replace(/\S(.*\S)?/s, '[$&]');
  return withoutBlank(text.slice(0, start)) + marked + withoutBlank(text.slice(end));
}
