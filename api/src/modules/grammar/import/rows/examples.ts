import type { Point } from '@hangil/shared/grammar/schemas';
import type { Language } from '@hangil/shared/language/languages';
import type { Notify } from '../remarks';
import {
  eachLanguage,
  isIn,
  isReply,
  itemsOf,
  languageOf,
  sentencesFirst,
  splitTranslated,
  unwrapped,
} from './sentences';

export type Example = Point['examples'][number];

export interface Languages {
  studied: Language;
  /** Of translations that could be in either Vietnamese or English. */
  lean?: Language;
}

function translate(example: Example, text: string, language: Language): void {
  const before = example.translations[language];
  example.translations[language] = before && before !== text ? `${before} ${text}` : text;
}

const alternatives = (text: string): string[] =>
  text.split(/[|/;\n]/).flatMap((answer) => answer.trim() || []);

/** In `[할 수 있어요|할 줄 알아요]` the first is the sentence's own, and the rest are accepted. */
function withBlankRead(example: Example, notify: Notify): Example {
  const text = example.text.replaceAll('［', '[').replaceAll('］', ']');
  const [, before, inside = '', after] = /^([^[\]]*)\[([^[\]]*)\]([^[\]]*)$/.exec(text) ?? [];
  const [own, ...accepted] = alternatives(inside);
  if (own) return { ...example, text: `${before}[${own}]${after}`, accepted };
  if (/[[\]]/.test(text)) notify('bad_blank', text);
  return { ...example, text: text.replace(/[[\]]/g, '') };
}

/** The examples in one cell. A translation that opens it belongs to `above`, from the row before. */
export function readExamples(
  cell: string,
  { studied, lean }: Languages,
  notify: Notify,
  above?: Example,
): Example[] {
  const examples: Example[] = [];
  // Vietnamese and English cannot always be told apart, so there the first line is trusted.
  const isSentence = (item: string): boolean =>
    isIn(studied, item) || (studied !== 'ko' && !above && examples.length === 0);
  for (const item of sentencesFirst(itemsOf(cell), studied)) {
    const last = examples.at(-1) ?? above;
    const [sentence, translation] =
      splitTranslated(item, studied) ?? (isSentence(item) ? [item, ''] : ['', unwrapped(item)]);
    if (item.endsWith(':') || (!sentence && !last)) {
      notify('not_an_example', item);
      continue;
    }
    const dialogue = isReply(sentence) ? examples.at(-1) : undefined;
    if (dialogue) dialogue.text += ` ${sentence}`;
    else if (sentence) examples.push({ text: sentence, translations: {}, accepted: [] });

    const target = examples.at(-1) ?? above;
    if (!translation || !target) continue;
    for (const text of eachLanguage(translation)) translate(target, text, languageOf([text], lean));
  }
  return examples.map((example) => withBlankRead(example, notify));
}

/** Gives each example its line of a neighbouring cell. Lines that do not pair up are left out. */
function pair(
  examples: Example[],
  lines: string[],
  joint: string,
  notify: Notify,
): [Example, string][] {
  const texts = examples.length === 1 && lines.length > 0 ? [lines.join(joint)] : lines;
  if (texts.length === examples.length)
    return examples.map((example, at) => [example, texts[at] ?? '']);
  if (lines.length > 0) notify('unpaired', lines.join(' '));
  return [];
}

export function addTranslations(
  examples: Example[],
  cell: string,
  language: Language,
  notify: Notify,
): void {
  const lines: string[] = [];
  for (const item of itemsOf(cell).map(unwrapped)) {
    lines.push(isReply(item) && lines.length > 0 ? `${lines.pop()} ${item}` : item);
  }
  for (const [example, text] of pair(examples, lines, ' ', notify))
    translate(example, text, language);
}

export function addAccepted(examples: Example[], cell: string, notify: Notify): void {
  for (const [example, text] of pair(examples, itemsOf(cell), '\n', notify)) {
    example.accepted = [...new Set([...example.accepted, ...alternatives(text)])];
  }
}
