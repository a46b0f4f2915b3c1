import { Parser } from 'htmlparser2';

const BLOCKS = 'br|div|p|li|ul|ol|tr|td|table|tbody|hr|h[1-6]|blockquote';
const UNSEEN = 'script|style|rt|rp';
const INLINE = 'a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|ruby|rb|img|audio';
const BLOCK = new RegExp(`^(${BLOCKS})$`);
const UNSEEN_TAG = new RegExp(`^(${UNSEEN})$`);
const TAG = `/?(${BLOCKS}|${UNSEEN}|${INLINE})(\\s+[\\w-]+\\s*=[^<>]*)?\\s*/?>`;
const NOT_A_TAG = new RegExp(`<(?!${TAG})`, 'gi');
// A lone <A> or <S> is grammar notation, so markup must close a tag, break a line or be an entity.
const MARKUP = /<\/\w+>|<(br|hr|img|div|span|font)\b[^<>]*>|&(#\d+|#x[\da-f]+|[a-z]{2,8});/i;
const EMPHASIS = [
  /(\*\*\*?|~~|`)(?=[^\s*~`])([^*`\n]*?[^\s*~`])\1/g,
  // These also stand for a gap to fill or a product, so they count only around whole words.
  /(?<![\p{L}\p{N}*_])(\*|__?)(?=[^\s*_])([^*_\n]*[^\s*_])\1(?![\p{L}\p{N}*_])/gu,
];

function withoutHtml(html: string): string {
  let text = '';
  let unseen = false;
  const onTag = (name: string, opens: boolean): void => {
    if (BLOCK.test(name)) text += '\n';
    if (UNSEEN_TAG.test(name)) unseen = opens;
  };
  new Parser({
    onopentagname: (name) => onTag(name, true),
    onclosetag: (name) => onTag(name, false),
    ontext: (part) => {
      if (!unseen) text += part;
    },
  }).end(html.replace(NOT_A_TAG, '&lt;'));
  return text;
}

/** What a reader sees in a cell: no HTML, emphasis, Anki sounds, invisible marks or blank lines. */
export function plainText(cell: string): string {
  if (cell === '') return cell;
  const shown = (MARKUP.test(cell) ? withoutHtml(cell) : cell).replace(/\[sound:[^[\]]*\]/g, '');
  return EMPHASIS.reduce((text, emphasis) => text.replace(emphasis, '$2'), shown)
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .split(/[\n\r\v\u2028\u2029]/)
    .map((line) => line.replace(/[\s\u3164]+/g, ' ').trim())
    .filter(Boolean)
    .join('\n')
    .normalize('NFC');
}
