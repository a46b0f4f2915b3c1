import { Parser } from 'htmlparser2';

export const BLOCKS = ['p', 'br', 'hr', 'h2', 'h3', 'h4', 'blockquote', 'pre', 'ul', 'ol', 'li'];

/** What a reader sees of an article, with a line for each block. */
export function plainTextOf(html: string): string {
  let text = '';
  new Parser({
    ontext: (piece) => (text += piece),
    onclosetag: (tag) => (text += BLOCKS.includes(tag) ? '\n' : ''),
  }).end(html);
  return text.replace(/\n+/g, '\n').trim();
}
