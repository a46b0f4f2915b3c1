import { Parser } from 'htmlparser2';

/** No field is nearly this long, so such a cell is left as it is, to be reported. */
const LONGEST_CLEANED = 20_000;

const BLOCKS = 'br|div|p|li|ul|ol|tr|td|th|table|thead|tbody|hr|h[1-6]|blockquote|center|pre';
const UNSEEN = 'script|style|rt|rp';
const INLINE =
  'a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|ins|del|strike|ruby|rb|img|audio|o:p';
const BLOCK = new RegExp(`^(${BLOCKS})$`);
const UNSEEN_TAG = new RegExp(`^(${UNSEEN})$`);
const TAG = `/?(${BLOCKS}|${UNSEEN}|${INLINE})(\\s+[\\w-]+\\s*=[^<>]*)?\\s*/?>`;
const NOT_A_TAG = new RegExp(`<(?!${TAG}|!--[^<>]*-->)`, 'gi');
// A lone <A> or <S> is grammar notation, so markup must close a tag, break a line or be an entity.
const MARKUP = /<\/[\w:]+>|<(br|hr|img|div|span|font)\b[^<>]*>|&(#\d+|#x[\da-f]+|[a-z]{2,8});/i;
// Such notation is in capitals.
const UNCLOSED_TAG = /<([biup]|em|strong|li)>/;
const ANKI_MEDIA = /\[(sound|anki:play):[^[\]]*\]/gi;
const ANKI_CLOZE = /\{\{c\d+::([^{}:]*)(::[^{}]*)?\}\}/g;
const MARKDOWN_LINK = /\[([^[\]]+)\]\(https?:\/\/[^\s()]*\)/g;
const EMPHASIS = [
  /(\*\*\*?|~~|`)(?=[^\s*~`])([^*`]*?[^\s*~`]\n*)\1/g,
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

/** Without HTML, Markdown or Anki's codes, and spaced as it was. */
export function withoutMarkup(source: string): string {
  if (source.length > LONGEST_CLEANED) return source;
  const shown = (MARKUP.test(source) || UNCLOSED_TAG.test(source) ? withoutHtml(source) : source)
    .replace(ANKI_MEDIA, '')
    .replace(ANKI_CLOZE, '$1')
    .replace(MARKDOWN_LINK, '$1');
  return EMPHASIS.reduce((text, emphasis) => text.replace(emphasis, '$2'), shown);
}

/** What a reader sees in a cell: no markup, invisible marks or blank lines. */
export function plainText(cell: string): string {
  if (cell === '' || cell.length > LONGEST_CLEANED) return cell;
  return withoutMarkup(cell)
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .split(/[\n\r\v\u2028\u2029]/)
    .map((line) => line.replace(/[\s\u3164]+/g, ' ').trim())
    .filter(Boolean)
    .join('\n')
    .normalize('NFC');
}
