import type { Language } from '@hangil/shared/language/languages';
import escapeHtml from 'escape-html';
import type { Mail } from './transport';

const LONGEST_CODE = 8;

export interface Letter {
  to: string;
  language: Language;
  school: string;
  subject: string;
  opening: string;
  /** Shown large, such as a code. */
  highlight?: string;
  closing: string;
  link?: { text: string; url: string };
  /** A lesser link, such as how to stop such mail. */
  footer?: { text: string; url: string };
}

/** A code is large and spaced. An amount or a date is smaller, to keep to one line on a phone. */
const highlightStyle = (text: string): string =>
  text.length <= LONGEST_CODE ? 'font-size:32px;letter-spacing:2px' : 'font-size:22px';

/** One letter as both text and HTML. Every part is text, whoever wrote it. */
export function composeMail({
  to,
  language,
  school,
  subject,
  opening,
  highlight,
  closing,
  link,
  footer,
}: Letter): Mail {
  const html = [
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    // Korean would otherwise break inside a word, and a long name not at all.
    `<div lang="${language}" style="max-width:30em;margin:auto;padding:16px;font:16px/1.5 sans-serif;color:#1c2530;word-break:keep-all;overflow-wrap:anywhere">`,
    `<h1 style="font-size:20px">${escapeHtml(school)}</h1>`,
    `<p>${escapeHtml(opening)}</p>`,
    ...(highlight
      ? [
          `<p style="padding:16px;border-radius:12px;background:#f3f0e8;${highlightStyle(highlight)};font-weight:bold;text-align:center">${escapeHtml(highlight)}</p>`,
        ]
      : []),
    `<p>${escapeHtml(closing)}</p>`,
    ...(link ? [`<p><a href="${escapeHtml(link.url)}">${escapeHtml(link.text)}</a></p>`] : []),
    ...(footer
      ? [
          `<p style="margin-top:32px;font-size:13px"><a style="color:#56606b" href="${escapeHtml(footer.url)}">${escapeHtml(footer.text)}</a></p>`,
        ]
      : []),
    '</div>',
  ].join('\n');
  return {
    to,
    senderName: school,
    subject,
    text: [
      opening,
      ...(highlight ? [highlight] : []),
      closing,
      ...[link, footer].flatMap((one) => (one ? `${one.text}: ${one.url}` : [])),
      school,
    ].join('\n\n'),
    html,
  };
}
