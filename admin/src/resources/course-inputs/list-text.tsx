import type { ReactNode } from 'react';
import { type Bound, errorAt, messageOf } from '../../generator/inputs/bound';
import { BoundText } from '../../generator/inputs/bound-text';
import { useTyped } from '../../generator/inputs/use-typed';
import { useWording } from '../../providers/wording';

interface Notation<Item> {
  parse: (text: string) => Item[];
  format: (items: Item[]) => string;
}

const split = (text: string, at: RegExp): string[] =>
  text
    .split(at)
    .map((part) => part.trim())
    .filter(Boolean);

export const LETTERS: Notation<string> = {
  parse: (text) => Array.from(text.normalize('NFC').replace(/[\s,]/g, '')),
  format: (letters) => letters.join(' '),
};
export const LINES: Notation<string> = {
  parse: (text) => split(text, /\n/),
  format: (lines) => lines.join('\n'),
};
export const SETS: Notation<string[]> = {
  parse: (text) => LINES.parse(text).map((line) => split(line, /[/,]/)),
  format: (sets) => LINES.format(sets.map((set) => set.join(' / '))),
};

/** What is wrong with a list, or else with one of its items, which it then names. */
function faultIn(value: unknown, error: unknown): string | undefined {
  if (!Array.isArray(value)) return undefined;
  const faults = value.map((item: unknown, at) => {
    const message = messageOf(errorAt(error, at));
    return message ? `${[item].flat().join(' / ')}: ${message}` : faultIn(item, errorAt(error, at));
  });
  return faults.find(Boolean);
}

interface Props<Item> {
  bound: Bound<Item[]>;
  notation: Notation<Item>;
  field: 'initials' | 'vowels' | 'finals' | 'targets' | 'sets' | 'texts';
  required: boolean;
}

/** A list of short texts, typed into one field. */
export function ListText<Item>({ bound, notation, field, required }: Props<Item>): ReactNode {
  const { t } = useWording();
  const typed = useTyped(bound, notation.parse, notation.format);
  const message = messageOf(bound.error) ?? faultIn(bound.value, bound.error);
  return (
    <BoundText
      multiline
      required={required}
      bound={{ ...typed, error: { message } }}
      label={t(`activity.fields.${field}`)}
      hint={t(`activity.hints.${field}`)}
    />
  );
}
