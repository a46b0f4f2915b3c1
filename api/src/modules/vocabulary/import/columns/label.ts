import type { Language } from '@hangil/shared/language/languages';
import { headerReader } from '../../../../platform/sheets/header-words';
import { LABEL_WORDS, type LabelKind } from './label-words';

export interface Label {
  kind?: LabelKind | 'exampleTranslation';
  language?: Language;
  /** Every word of the text is one that headers use. */
  exact: boolean;
}

const readHeader = headerReader(LABEL_WORDS);

/** What a cell would say about its column, were it a header. */
export function readLabel(text: string): Label {
  const { kinds, language, exact } = readHeader(text);
  const translatesExample = kinds[0] === 'example' && kinds.includes('meaning');
  return { kind: translatesExample ? 'exampleTranslation' : kinds[0], language, exact };
}
