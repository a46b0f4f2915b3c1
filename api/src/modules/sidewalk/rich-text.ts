import { Parser } from 'htmlparser2';
import sanitizeHtml from 'sanitize-html';

const BLOCKS = ['p', 'br', 'hr', 'h2', 'h3', 'h4', 'blockquote', 'pre', 'ul', 'ol', 'li'];
const PICTURE = /^(?:https?:\/\/[^/]+)?\/api\/media\/([0-9a-f]{24})(?:\?|$)/;
const STORED_PICTURE = /<img src="\/api\/media\/([0-9a-f]{24})"/g;

/** Keeps plain formatting, links, and the school's own pictures without their passes. */
export const sanitised = (html: string): string =>
  sanitizeHtml(html, {
    allowedTags: [...BLOCKS, 'strong', 'em', 'u', 's', 'mark', 'code', 'a', 'img'],
    allowedAttributes: { a: ['href', 'rel'], img: ['src', 'alt'], ol: ['start'] },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    allowProtocolRelative: false,
    transformTags: {
      // The title is the page's only first-level heading.
      h1: 'h2',
      b: 'strong',
      i: 'em',
      a: sanitizeHtml.simpleTransform('a', { rel: 'noopener noreferrer' }),
      img: (tagName, { src = '', alt = '' }) => {
        const id = PICTURE.exec(src)?.[1];
        return { tagName, attribs: { src: id ? `/api/media/${id}` : '', alt } };
      },
    },
    exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !attribs.src,
  });

/** Of sanitised HTML, as are the two below. */
export const pictureIdsIn = (html: string): string[] =>
  [...html.matchAll(STORED_PICTURE)].flatMap((match) => match[1] ?? []);

export const withPictureLinks = (html: string, linkTo: (id: string) => string): string =>
  html.replace(STORED_PICTURE, (_, id: string) => `<img src="${linkTo(id)}"`);

export function plainTextOf(html: string): string {
  let text = '';
  new Parser({
    ontext: (piece) => (text += piece),
    onclosetag: (tag) => (text += BLOCKS.includes(tag) ? '\n' : ''),
  }).end(html);
  return text.replace(/\n+/g, '\n').trim();
}
