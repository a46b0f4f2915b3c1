import sanitizeHtml from 'sanitize-html';
import { BLOCKS } from '../../platform/html-text';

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

/** These two take sanitised HTML. */
export const pictureIdsIn = (html: string): string[] =>
  [...html.matchAll(STORED_PICTURE)].flatMap((match) => match[1] ?? []);

export const withPictureLinks = (html: string, linkTo: (id: string) => string): string =>
  html.replace(STORED_PICTURE, (_, id: string) => `<img src="${linkTo(id)}"`);
