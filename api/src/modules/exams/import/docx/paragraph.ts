import { join, STYLE, type Styled, styled, UNSHOWN, visible } from '../styled';
import type { Numbering } from './numbering';
import { isOn, type Properties, type StyleChain, styleOf } from './styles';
import { child, type Element, valueOf, within } from './xml';

export interface WordParts {
  chainOf: StyleChain;
  numbering: Numbering;
  /** The character that stands for the picture with this relationship id. */
  pictureOf: (id: string | undefined) => string;
}

const SIGNS: Partial<Record<string, string>> = {
  tab: '\t',
  ptab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
};

/** Wingdings has two sets of circled digits, a tick and an arrow. */
function symbolOf({ font = '', char = '' }: Element['attributes']): string {
  const code = Number.parseInt(char, 16) & 0xff;
  if (font !== 'Wingdings') return UNSHOWN;
  const one = [0x81, 0x8c].find((first) => code >= first && code < first + 10);
  if (one) return String.fromCharCode(0x2460 + code - one);
  return code === 0xfc ? '✓' : [0xe0, 0xe8, 0xf0].includes(code) ? '→' : '•';
}

function drawingOf(drawing: Element, { pictureOf }: WordParts): string {
  // A text box is read as paragraphs of its own, and a bare line or frame says nothing.
  const parts = within(drawing, 'txbxContent', 'blip', 'imagedata', 'chart', 'relIds');
  return parts
    .map(({ name, attributes: { embed, id, link } }) => {
      if (name === 'chart' || name === 'relIds') return UNSHOWN;
      return (embed ?? id ?? link) ? pictureOf(embed ?? id) : '';
    })
    .join('');
}

function runText(run: Element, parts: WordParts): string {
  return within(run, 'rPr', 't', 'sym', 'drawing', 'pict', 'object', 'rt', ...Object.keys(SIGNS))
    .map((element) => {
      if (element.name === 't') return visible(element.text.replace(/[\r\n]/g, ' '));
      if (element.name === 'sym') return symbolOf(element.attributes);
      return SIGNS[element.name] ?? drawingOf(element, parts);
    })
    .join('');
}

/** An equation is text as long as it has no fraction, root or other structure. */
const equationOf = ({ children }: Element): string =>
  children.every(({ name }) => name === 'r')
    ? children.map((run) => visible(child(run, 't')?.text ?? '')).join('')
    : UNSHOWN;

/** A paragraph as it is printed, with its automatic number. */
export function readParagraph(paragraph: Element, parts: WordParts): Styled {
  const fromStyle = (id: string | undefined): Properties =>
    parts.chainOf(id).map((style) => child(style, 'rPr'));
  const inherited = fromStyle(valueOf(paragraph, 'pPr', 'pStyle'));
  const runs = within(paragraph, 'r', 'oMath').map((run) => {
    if (run.name === 'oMath') return styled(equationOf(run));
    const own = child(run, 'rPr');
    const properties = [own, ...fromStyle(valueOf(own, 'rStyle')), ...inherited];
    return styled(isOn(properties, 'vanish') ? '' : runText(run, parts), styleOf(properties));
  });

  const mark = child(paragraph, 'pPr', 'rPr');
  const number = child(mark, 'del') ? undefined : parts.numbering.next(paragraph);
  if (!number?.label) return join(runs);
  // A number takes the look of its paragraph's mark, but for the underline.
  const style = (styleOf([mark, ...inherited]) & ~STYLE.underline) | styleOf([number.properties]);
  return join([styled(visible(number.label), style), styled('\t'), ...runs]);
}
