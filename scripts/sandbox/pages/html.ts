import escapeHtml from 'escape-html';

export interface Html {
  markup: string;
}

type Part = Html | Html[] | string | false | undefined;

function markupOf(part: Part): string {
  if (!part) return '';
  if (typeof part === 'string') return escapeHtml(part);
  return Array.isArray(part) ? part.map(markupOf).join('') : part.markup;
}

/** Escapes every text that is put into it. */
export const html = (fixed: TemplateStringsArray, ...parts: Part[]): Html => ({
  markup: fixed.map((text, index) => text + markupOf(parts[index])).join(''),
});
